title: A response with status 200 has no candidate and no reason
source: https://ai.google.dev/api/generate-content
protocols: [gemini]
judges: provider
breaks: [wire.candidates]
turns:
  - user: What is the capital of France?
    body: {modelVersion: simulated}
    raises: must
