title: A large token cap is neither dropped nor lowered to a default
turns:
  - user: What is the capital of France?
    max_tokens: 20000
    reply: {text: Paris.}
