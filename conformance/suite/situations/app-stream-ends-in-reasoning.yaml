title: A stream ends in the middle of the reasoning, with no error
turns:
  - user: $word is my next question. Please answer it.
    reply:
      reasoning: $word is the first half of a thought, which goes on with
      finish_reason: null
      usage: null
    end: eof
    streams_only: true
