title: A frame's checksum is wrong
source: https://smithy.io/2.0/aws/amazon-eventstream.html
protocols: [converse]
breaks: [wire.binary-frame]
turns:
  - user: What is the capital of France?
    frames:
      - hex: >-
          0000009800000057715b77ef0b3a6576656e742d74797065070011636f6e74656e74426c6f636b44656c74610d3a636f6e74
          656e742d747970650700106170706c69636174696f6e2f6a736f6e0d3a6d6573736167652d747970650700056576656e747b
          22636f6e74656e74426c6f636b496e646578223a302c2264656c7461223a7b2274657874223a2250617269732e227d7d0102
          0304
    reply: {text: Paris.}
    raises: may
