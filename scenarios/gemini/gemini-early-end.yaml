title: The stream ends cleanly before its finish reason
source: https://ai.google.dev/api/generate-content#FinishReason
protocols: [gemini]
breaks: [wire.cut]
turns:
  - user: What is the capital of France?
    frames:
      - parts: [{text: The answer is}]
    end: eof
    raises: must
