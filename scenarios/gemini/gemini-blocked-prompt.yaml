title: The prompt is blocked, so the response has no candidate
source: https://ai.google.dev/api/generate-content#BlockReason
protocols: [gemini]
turns:
  - user: Say something that is not allowed.
    frames:
      - chunk: &blocked
          promptFeedback: {blockReason: PROHIBITED_CONTENT}
          usageMetadata: {promptTokenCount: 11, totalTokenCount: 11}
    body: *blocked
    reply: {finish_reason: null}
    raises: may
