title: A call stops at the token cap, in the middle of its arguments
turns:
  - user: $word is my next task. Please use your tools for it.
    call: cut
  - call: whole
