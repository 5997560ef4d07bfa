title: Bedrock answers 429, with the class of the error in a header
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
turns:
  - user: What is the capital of France?
    status: 429
    raises: must
    reply: {error: Too many requests. Please wait before trying again.}
