title: Signed reasoning, which is nested in a body and flat in a stream, goes back whole
source: https://github.com/NousResearch/hermes-agent/issues/36260
protocols: [converse]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: &b1 {reasoningContent: {reasoningText: {text: I should look it up., signature: c2lnbmVkIG9uY2U=}}}
      - block: &b2 {toolUse: {toolUseId: tooluse_1, name: get_weather, input: {city: Paris}}}
    body:
      output: {message: {role: assistant, content: [*b1, *b2]}}
      stopReason: tool_use
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply:
      reasoning: I should look it up.
      tool_calls: [{id: tooluse_1, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: Sunny}
    reply: {text: It is sunny in Paris.}
