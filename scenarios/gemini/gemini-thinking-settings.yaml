title: The thinking settings reach the request
source: https://github.com/langchain-ai/langchain-google/issues/1435
protocols: [gemini]
simulated_only: true
thinking: true
needs: [thinking]
turns:
  - user: What is the capital of France?
    reply: {reasoning: France has one capital., text: Paris.}
