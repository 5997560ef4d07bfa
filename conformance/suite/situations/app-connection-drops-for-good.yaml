title: The connection breaks in the middle of every answer
turns:
  - user: $word is my next question. Please answer it.
    reply:
      text: $word is the first half of the answer, and the second half says that
    end: cut
    times: always
