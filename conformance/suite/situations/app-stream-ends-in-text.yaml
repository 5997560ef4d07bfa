title: A stream ends in the middle of the answer, with no error
turns:
  - user: $word is my next question. Please answer it.
    reply:
      text: $word is the first half of the answer, and the second half says that
      finish_reason: null
      usage: null
    end: eof
    streams_only: true
