title: A system prompt goes first, unchanged
system: "You are a geography teacher.\nAnswer in one sentence. "
turns:
  - user: What is the capital of France?
    reply: {text: The answer is Paris.}
