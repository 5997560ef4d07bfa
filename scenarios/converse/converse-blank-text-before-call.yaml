title: Blank text before a call does not go back, since Bedrock refuses it
source: https://github.com/langchain-ai/langchain/issues/26968
protocols: [converse]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: &b1 {text: "\n\n"}
      - block: &b2 {toolUse: {toolUseId: tooluse_1, name: get_weather, input: {city: Paris}}}
    body:
      output: {message: {role: assistant, content: [*b1, *b2]}}
      stopReason: tool_use
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply:
      text: "\n\n"
      tool_calls: [{id: tooluse_1, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: Sunny}
    reply: {text: It is sunny in Paris.}
