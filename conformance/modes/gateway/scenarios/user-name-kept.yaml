title: A user message keeps its name
turns:
  - user: What is the capital of France?
    name: ada
    reply: {text: Paris.}
