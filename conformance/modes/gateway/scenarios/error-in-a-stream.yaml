title: An error after some text comes out as an error
turns:
  - user: What is the capital of France?
    stream: true
    reply: {text: The capital of, error: The engine ran out of memory.}
    raises: must
