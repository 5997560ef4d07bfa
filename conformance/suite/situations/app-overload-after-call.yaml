title: The provider is overloaded once, after a tool has run
turns:
  - user: $word is my next task. Please use your tools for it.
    call: whole
  - status: 503
    reply: {error: The server is overloaded.}
