title: A developer message reaches the upstream as one, or as a system message
system: Answer in one word.
system_role: developer
turns:
  - user: What is the capital of France?
    reply: {text: Paris.}
