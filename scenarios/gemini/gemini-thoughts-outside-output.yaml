title: Thoughts are counted apart, and belong in the output count
source: https://github.com/langchain-ai/langchainjs/issues/11423
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - parts:
          - {text: Paris.}
      - finishReason: STOP
        usage: &usage {promptTokenCount: 11, candidatesTokenCount: 2, thoughtsTokenCount: 90, totalTokenCount: 103}
    body:
      candidates:
        - finishReason: STOP
          content:
            role: model
            parts:
              - {text: Paris.}
      usageMetadata: *usage
    reply:
      text: Paris.
      usage: {input: 11, output: 92, reasoning: 90}
