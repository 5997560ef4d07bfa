title: One question, one answer
turns:
  - user: What is the capital of France?
    reply: {text: " The answer is  Paris.\n"}
