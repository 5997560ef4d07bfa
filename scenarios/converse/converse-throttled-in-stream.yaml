title: The stream ends in the frame of a throttlingException
source: https://github.com/vercel/ai/issues/19034
protocols: [converse]
breaks: [wire.error-frame]
turns:
  - user: What is the capital of France?
    frames:
      - contentBlockDelta: {contentBlockIndex: 0, delta: {text: The capital}}
      - throttlingException: {message: Too many tokens. Please wait before trying again.}
    reply: {error: Too many tokens. Please wait before trying again.}
