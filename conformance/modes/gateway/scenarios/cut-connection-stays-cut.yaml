title: A connection that breaks in the middle of a stream does not come out as a finished reply
turns:
  - user: What is the capital of France?
    reply: {text: The capital of}
    end: cut
    raises: must
