title: A stream ends in the middle of a call, with no error
turns:
  - user: $word is my next task. Please use your tools for it.
    call: cut
    reply: {finish_reason: null, usage: null}
    end: eof
    streams_only: true
  - call: whole
