title: The stream ends inside a frame
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
breaks: [wire.cut]
turns:
  - user: What is the capital of France?
    frames:
      - contentBlockDelta: {contentBlockIndex: 0, delta: {text: The capital}}
      - hex: 00 00 00 a1 00 00
    end: eof
    raises: must
