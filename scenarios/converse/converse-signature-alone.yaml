title: A signature with no text goes back with its empty text
source: https://github.com/LibreChat-AI/agents/issues/248
protocols: [converse]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: &b1 {reasoningContent: {reasoningText: {text: "", signature: c2lnbmVkIG9uY2U=}}}
      - block: &b2 {toolUse: {toolUseId: tooluse_1, name: get_weather, input: {city: Paris}}}
    body:
      output: {message: {role: assistant, content: [*b1, *b2]}}
      stopReason: tool_use
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply:
      tool_calls: [{id: tooluse_1, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: Sunny}
    reply: {text: It is sunny in Paris.}
