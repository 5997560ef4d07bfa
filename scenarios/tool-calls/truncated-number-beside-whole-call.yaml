title: The token cap cuts a number in the second call, and only the first call runs
providers: [generic, deepseek]
protocols: [chat, messages, responses, converse]
simulated_only: true
tools: [transfer]
turns:
  - user: Send 25 to Ada and 1000 to Bo.
    reply:
      tool_calls:
        - {name: transfer, args: {to: Ada, amount: 25}}
        - {name: transfer, invalid: '{"to": "Bo", "amount": 10'}
      finish_reason: length
