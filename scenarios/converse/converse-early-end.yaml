title: The stream ends cleanly, with no messageStop
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
breaks: [wire.cut]
turns:
  - user: What is the capital of France?
    frames:
      - contentBlockDelta: {contentBlockIndex: 0, delta: {text: The capital}}
    end: eof
    raises: must
