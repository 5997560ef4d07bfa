title: Two seconds of silence, and then the provider's own time-out
turns:
  - user: $word is my next question. Please answer it.
    delay: 2
    status: 504
    reply: {error: The request timed out.}
