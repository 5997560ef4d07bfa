title: Arguments that the token cap cut short are not mended into a call that can run
tools: [transfer]
turns:
  - user: Send 1000 to Bo.
    reply:
      tool_calls: [{name: transfer, invalid: '{"amount": 10'}]
      finish_reason: length
