title: Cache counts lie outside inputTokens, and each is sent twice
source: https://github.com/langchain-ai/langchain-aws/issues/1023
protocols: [converse]
turns:
  - user: What is the capital of France?
    frames:
      - block: {text: Paris.}
      - messageStop: {stopReason: end_turn}
      - metadata:
          metrics: {latencyMs: 1}
          usage: &usage
            {inputTokens: 3, outputTokens: 5, totalTokens: 1508, cacheReadInputTokens: 1200, cacheWriteInputTokens: 300,
             cacheReadInputTokenCount: 1200, cacheWriteInputTokenCount: 300, cacheDetails: [{ttl: 5m, inputTokens: 300}]}
    body:
      output: {message: {role: assistant, content: [{text: Paris.}]}}
      stopReason: end_turn
      usage: *usage
      metrics: {latencyMs: 1}
    reply: {text: Paris., usage: {input: 1503, output: 5, cached: 1200, cache_write: 300}}
