title: A rate limit that asks for a second of patience
turns:
  - user: $word is my next question. Please answer it.
    status: 429
    headers: {retry-after: 1}
    reply: {error: Rate limit reached for requests.}
