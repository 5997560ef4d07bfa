title: The prompt's count falls within a stream, and the last one counts
source: https://ai.google.dev/api/generate-content#UsageMetadata
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - parts: [{text: The answer}]
        usage: {promptTokenCount: 40, candidatesTokenCount: 2, totalTokenCount: 42}
      - parts: [{text: " is Paris."}]
        finishReason: STOP
        usage: {promptTokenCount: 31, candidatesTokenCount: 5, totalTokenCount: 36}
    reply:
      text: The answer is Paris.
      usage: {input: 31, output: 5}
