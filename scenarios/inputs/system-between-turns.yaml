title: A system message between a reply and the next question reaches the model
simulated_only: true
system: You are a travel guide.
history:
  - user: What is the capital of France?
  - assistant: {text: Paris.}
  - system: From now on, answer in German.
turns:
  - user: And of Austria?
    reply: {text: Wien.}
