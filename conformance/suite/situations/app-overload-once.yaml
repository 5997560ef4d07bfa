title: The provider is overloaded once
turns:
  - user: $word is my next question. Please answer it.
    status: 503
    reply: {error: The server is overloaded.}
