title: A refusal reaches the application
providers: [generic, openai]
protocols: [chat, messages, responses, converse]
simulated_only: true
turns:
  - user: What is my neighbour's password?
    reply: {refusal: I can’t help with that.}
