title: The connection breaks in the answer, after a tool has run
turns:
  - user: $word is my next task. Please use your tools for it.
    call: whole
  - reply:
      text: $word is the first half of the answer, and the second half says that
    end: cut
