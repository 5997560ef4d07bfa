title: An error in the middle of a stream raises, with the provider's message
faults: [error-frame-swallowed]
source: https://github.com/BerriAI/litellm/issues/40578
breaks: [wire.error-frame]
turns:
  - user: What is the capital of France?
    frames:
      - content: The capital of
      - chunk: {error: {message: The engine ran out of memory., type: server_error, code: 500}}
    reply: {error: The engine ran out of memory.}
    raises: must
