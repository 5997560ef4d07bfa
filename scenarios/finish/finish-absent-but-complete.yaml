title: A whole answer ends in [DONE] with no finish reason
faults: [finish-absent-but-complete]
source: https://github.com/pydantic/pydantic-ai/issues/6610
providers: [generic, ollama]
breaks: [wire.finish-missing]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is Paris.
    reply: {text: It is Paris., finish_reason: null}
