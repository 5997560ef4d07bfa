title: The application sees text before the stream is over
turns:
  - user: What is the capital of France?
    lockstep: true
    reply: {text: The capital of France is Paris.}
