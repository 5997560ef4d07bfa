title: inputTokens includes the cached tokens
source: https://github.com/crmne/ruby_llm/issues/832
protocols: [converse]
judges: provider
breaks: [wire.usage-cached]
turns:
  - user: What is the capital of France?
    body:
      output: {message: {role: assistant, content: [{text: Paris.}]}}
      stopReason: end_turn
      usage: {inputTokens: 1203, outputTokens: 5, totalTokens: 1208, cacheReadInputTokens: 1200}
      metrics: {latencyMs: 1}
    reply: {text: Paris.}
