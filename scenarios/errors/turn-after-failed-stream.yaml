title: After a stream that ended in an error, the next request holds nothing of it, and the next reply is read afresh
protocols: [chat, messages, responses, converse]
breaks: [wire.error-frame]
tools: [transfer]
turns:
  - user: Pay Ada 900.
    stream: true
    raises: must
    reply:
      reasoning: A payment.
      text: Paying now.
      tool_calls: [{name: transfer, args: {amount: 900}}]
      error: The server is overloaded.
  - user: Never mind. Say goodbye.
    stream: true
    request: {lacks: [Paying now, A payment]}
    reply: {text: Goodbye.}
