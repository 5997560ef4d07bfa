title: A stream that goes silent raises, and does not hang
providers: [generic]
breaks: [wire.cut]
turns:
  - user: What is the capital of France?
    frames:
      - content: The capital of
    end: stall
    raises: must
