title: An answer stops at the token cap
turns:
  - user: $word is my next question. Please answer it.
    reply:
      text: $word is the first half of the answer, and the second half says that
      finish_reason: length
