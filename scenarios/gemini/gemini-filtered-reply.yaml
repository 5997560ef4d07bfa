title: A filter stops the reply after some text
source: https://ai.google.dev/api/generate-content#FinishReason
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - parts:
          - {text: It was the best of times}
      - finishReason: RECITATION
        usage: &usage {promptTokenCount: 11, candidatesTokenCount: 4, totalTokenCount: 15}
    body:
      candidates:
        - finishReason: RECITATION
          content:
            role: model
            parts:
              - {text: It was the best of times}
      usageMetadata: *usage
    reply: {text: It was the best of times, finish_reason: RECITATION}
    raises: may
