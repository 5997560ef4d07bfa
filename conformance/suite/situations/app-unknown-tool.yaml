title: A call to a tool that was not offered
turns:
  - user: $word is my next task. Please use your tools for it.
    call: unknown
  - call: whole
