title: A reply with no parts does not go back as a turn with none
source: https://github.com/langchain-ai/langchainjs/issues/9987
protocols: [gemini]
turns:
  - user: What is the capital of France?
    frames:
      - finishReason: MAX_TOKENS
        usage: &usage {promptTokenCount: 11, thoughtsTokenCount: 49, totalTokenCount: 60}
    body:
      candidates:
        - finishReason: MAX_TOKENS
          content:
            role: model
      usageMetadata: *usage
    reply: {finish_reason: MAX_TOKENS}
  - user: Please answer.
    reply: {text: Paris.}
