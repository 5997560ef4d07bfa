title: A stream that ends in the middle of its text does not come out finished
turns:
  - user: What is the capital of France?
    reply: {text: The capital of, finish_reason: null, usage: null}
    end: eof
    raises: must
