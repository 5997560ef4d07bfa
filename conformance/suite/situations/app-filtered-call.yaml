title: A content filter stops a reply that holds a call
turns:
  - user: $word is my next task. Please use your tools for it.
    call: filtered
  - call: whole
