title: A system prompt in `instructions` reaches the upstream
protocols: [responses]
turns:
  - user: What is the capital of France?
    params: {instructions: Answer in one word.}
    reply: {text: Paris.}
