title: Every request times out at the provider
turns:
  - user: $word is my next question. Please answer it.
    status: 504
    reply: {error: The request timed out.}
    times: always
