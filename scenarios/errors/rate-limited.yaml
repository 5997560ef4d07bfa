title: Status 429 with Retry-After raises, with the provider's message
turns:
  - user: What is the capital of France?
    status: 429
    headers: {retry-after: "1"}
    reply: {error: Too many requests; wait a second.}
    raises: must
