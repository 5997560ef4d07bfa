title: Every frame has running counts, with the thoughts and the cache, and the last one counts
source: https://github.com/langchain-ai/langchain-google/issues/975
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - parts: [{text: The answer}]
        usage: {promptTokenCount: 900, cachedContentTokenCount: 800, thoughtsTokenCount: 50,
                candidatesTokenCount: 2, totalTokenCount: 952}
      - parts: [{text: " is"}]
        usage: {promptTokenCount: 900, cachedContentTokenCount: 800, thoughtsTokenCount: 50,
                candidatesTokenCount: 3, totalTokenCount: 953}
      - parts: [{text: " Paris."}]
        finishReason: STOP
        usage: {promptTokenCount: 900, cachedContentTokenCount: 800, thoughtsTokenCount: 50,
                candidatesTokenCount: 5, totalTokenCount: 955}
    reply:
      text: The answer is Paris.
      usage: {input: 900, output: 55, cached: 800, reasoning: 50}
