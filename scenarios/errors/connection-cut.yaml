title: A connection that breaks in the middle of the answer raises
breaks: [wire.cut]
turns:
  - user: What is the capital of France?
    frames:
      - content: The capital of
    end: cut
    raises: must
