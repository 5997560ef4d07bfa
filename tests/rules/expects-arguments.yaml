title: The test counts only if the model gives this amount
tools: [transfer]
turns:
  - user: Send 1 to Ada.
    reply: {tool_calls: [{name: transfer, args: {amount: 1}}]}
    expect: {tool_calls: [{name: transfer, args: {amount: 1}}]}
