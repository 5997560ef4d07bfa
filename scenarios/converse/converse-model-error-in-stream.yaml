title: The stream ends in the frame of a modelStreamErrorException
source: https://github.com/vercel/ai/issues/19034
protocols: [converse]
breaks: [wire.error-frame]
turns:
  - user: What is the capital of France?
    frames:
      - contentBlockDelta: {contentBlockIndex: 0, delta: {text: The capital}}
      - modelStreamErrorException: {message: Model produced invalid sequence as part of ToolUse.}
    reply: {error: Model produced invalid sequence as part of ToolUse.}
