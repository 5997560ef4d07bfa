title: Redacted reasoning, which AWS's clients decode to bytes, goes back in its place
source: https://github.com/langchain-ai/langchain-aws/issues/844
protocols: [converse]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: &b1 {reasoningContent: {reasoningText: {text: I should look it up., signature: c2lnbmVkIG9uY2U=}}}
      - block: &b2 {reasoningContent: {redactedContent: cmVkYWN0ZWQgdGhpbmtpbmc=}}
      - block: &b3 {reasoningContent: {redactedContent: bW9yZSByZWRhY3RlZCB0aGlua2luZw==}}
      - block: &b4 {toolUse: {toolUseId: tooluse_1, name: get_weather, input: {city: Paris}}}
    body:
      output: {message: {role: assistant, content: [*b1, *b2, *b3, *b4]}}
      stopReason: tool_use
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply:
      reasoning: I should look it up.
      tool_calls: [{id: tooluse_1, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: Sunny}
    reply: {text: It is sunny in Paris.}
