title: Status 401 raises, with the provider's message
turns:
  - user: What is the capital of France?
    status: 401
    reply: {error: That key is not valid.}
    raises: must
