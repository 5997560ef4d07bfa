title: A stream that ends inside a call's arguments raises
providers: [generic]
breaks: [wire.cut]
tools: [transfer]
turns:
  - user: Send 1000 to Bo.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: transfer, arguments: '{"amount": 10'}}]
    reply:
      tool_calls: [{id: call_a, name: transfer, invalid: '{"amount": 10'}]
      finish_reason: null
      usage: null
    end: eof
    raises: must
