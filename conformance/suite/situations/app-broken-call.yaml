title: A call's arguments are no JSON
turns:
  - user: $word is my next task. Please use your tools for it.
    call: broken
  - call: whole
