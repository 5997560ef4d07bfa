title: An error body with status 200, in answer to a request for a stream, does not come out as an empty reply
turns:
  - user: What is the capital of France?
    stream: true
    body: {error: {message: The account has no balance., type: billing, code: 402}}
    reply: {error: The account has no balance.}
    raises: must
