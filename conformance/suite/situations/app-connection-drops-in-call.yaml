title: The connection breaks in the middle of a call
turns:
  - user: $word is my next task. Please use your tools for it.
    call: cut
    end: cut
    streams_only: true
  - call: whole
