title: Text comes after messageStop
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
judges: provider
breaks: [wire.event-order]
turns:
  - user: What is the capital of France?
    frames:
      - messageStop: {stopReason: end_turn}
      - block: {text: Paris.}
    reply: {text: Paris.}
