title: Thinking is switched off in the provider's own way, and the model does not reason
faults: [thinking-switch-ignored]
source: https://github.com/agentscope-ai/QwenPaw/issues/5132
thinking: false
turns:
  - user: What is 12 + 9?
    reply: {text: The answer is 21.}
