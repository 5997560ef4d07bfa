title: The provider stays overloaded
turns:
  - user: $word is my next question. Please answer it.
    status: 503
    reply: {error: The server is overloaded.}
    times: always
