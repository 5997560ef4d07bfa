title: As on Vertex, only the last frame has counts
source: https://ai.google.dev/api/generate-content#UsageMetadata
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - {parts: [{text: The answer}], usage: {trafficType: ON_DEMAND}}
      - parts: [{text: " is Paris."}]
        finishReason: STOP
        usage: {promptTokenCount: 11, candidatesTokenCount: 5, totalTokenCount: 16, trafficType: ON_DEMAND}
    reply:
      text: The answer is Paris.
      usage: {input: 11, output: 5}
