title: A stream that ends cleanly, with no finish reason and no [DONE], is not a whole answer
faults: [eof-taken-as-success]
source: https://github.com/pydantic/pydantic-ai/issues/6610
breaks: [wire.cut]
turns:
  - user: What is the capital of France?
    frames:
      - content: The capital of
    reply: {text: The capital of, finish_reason: null, usage: null}
    end: eof
    raises: must
