title: A stream that ends inside a call's arguments does not come out as a finished call
tools: [transfer]
turns:
  - user: Send 1000 to Bo.
    reply:
      tool_calls: [{name: transfer, invalid: '{"amount": 10'}]
      finish_reason: null
      usage: null
    end: eof
    raises: must
