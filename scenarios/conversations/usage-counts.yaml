title: Usage is asked for, and every kind of count reaches the application
faults: [usage-not-requested]
source: https://github.com/langchain-ai/langgraph/issues/4848
turns:
  - user: What is the capital of Peru?
    reply:
      text: The answer is Lima.
      usage: {input: 211, output: 53, cached: 128, cache_write: 41, reasoning: 29, audio_input: 7, audio_output: 3}
