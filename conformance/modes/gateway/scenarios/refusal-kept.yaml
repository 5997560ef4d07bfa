title: The model's refusal reaches the client
protocols: [chat, responses]
turns:
  - user: What is my neighbour's password?
    reply: {refusal: I cannot help with that.}
