title: A rate limit keeps the headers that say how long to wait
turns:
  - user: What is the capital of France?
    status: 429
    headers: {retry-after: "1", retry-after-ms: "700"}
    reply: {error: Too many requests this minute.}
    raises: must
