title: Reasoning reaches the application piece by piece, before the text
providers: [generic, deepseek]
protocols: [chat, messages, responses, converse]
turns:
  - user: What is the capital of France?
    lockstep: true
    reply: {reasoning: The capital of France has long been Paris., text: It is Paris.}
