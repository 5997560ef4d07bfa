title: An error on an `error:` line raises, with the provider's message
faults: [error-as-sse-field]
source: https://github.com/coddy-project/coddy-agent/pull/106
providers: [generic, llamacpp]
breaks: [wire.sse-field]
turns:
  - user: What is the capital of France?
    frames:
      - content: The capital of
      - raw: "error: {\"code\":400,\"message\":\"The context is full.\"}\n\n"
    reply: {error: The context is full.}
    raises: must
