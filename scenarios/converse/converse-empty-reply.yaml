title: An empty reply does not go back as an empty message
source: https://github.com/langchain-ai/langchain/issues/26968
protocols: [converse]
breaks: [wire.empty-answer]
known_of: [bedrock]
turns:
  - user: Say nothing.
    frames: []
    body:
      output: {message: {role: assistant, content: []}}
      stopReason: end_turn
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply: {text: ""}
  - user: What is the capital of France?
    reply: {text: Paris.}
