title: A reply without usage is not given made-up counts
protocols: [chat, responses]
turns:
  - user: What is the capital of France?
    reply: {text: It is Paris., usage: null}
