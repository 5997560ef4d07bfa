title: Nova's thinking tags stay in the text or become reasoning, and nothing is lost
source: https://github.com/langchain-ai/langchain-aws/issues/783
protocols: [converse]
turns:
  - user: What is the capital of France?
    frames:
      - block: &text {text: <thinking>That is easy.</thinking>Paris.}
    body:
      output: {message: {role: assistant, content: [*text]}}
      stopReason: end_turn
      usage: {inputTokens: 41, outputTokens: 24, totalTokens: 65}
      metrics: {latencyMs: 1}
    reply: {text: <thinking>That is easy.</thinking>Paris.}
