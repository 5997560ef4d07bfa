title: An overloaded upstream's `retry-after` is kept, also as a date
turns:
  - user: What is the capital of France?
    status: 503
    headers: {retry-after: "Wed, 01 Jan 2025 00:00:00 GMT"}  # in the past, so a gateway that retries does not wait
    reply: {error: The model is being loaded.}
    raises: must
