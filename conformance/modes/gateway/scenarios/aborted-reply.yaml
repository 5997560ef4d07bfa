title: A reply that the server aborted does not come out as one that the model finished
protocols: [chat]
breaks: [wire.finish-value]
turns:
  - user: What is the capital of France?
    reply: {text: The capital of, finish_reason: abort}
    raises: may
