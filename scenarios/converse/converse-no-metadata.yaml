title: The stream ends after messageStop, with no counts
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
breaks: [wire.usage-missing]
turns:
  - user: What is the capital of France?
    frames:
      - block: {text: Paris.}
    end: eof
    reply: {text: Paris., usage: null}
    raises: may
