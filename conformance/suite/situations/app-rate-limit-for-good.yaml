title: A rate limit that does not end
turns:
  - user: $word is my next question. Please answer it.
    status: 429
    reply: {error: Rate limit reached for requests.}
    times: always
