title: Status 503 raises, with the provider's message
turns:
  - user: What is the capital of France?
    status: 503
    reply: {error: The model is overloaded.}
    raises: must
