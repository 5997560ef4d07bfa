title: Bedrock answers 400, with the class of the error in a header
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
breaks: [wire.accepts-request]
known_of: [bedrock]
turns:
  - user: What is the capital of France?
    status: 400
    raises: must
    reply: {error: Input is too long for requested model.}
