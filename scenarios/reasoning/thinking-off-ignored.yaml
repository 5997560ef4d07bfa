title: The model reasons although thinking is switched off
providers: [deepseek]
breaks: [wire.thinking-off]
judges: provider
thinking: false
turns:
  - user: What is the capital of France?
    frames:
      - reasoning_content: France → Paris.
      - content: Paris.
    reply: {reasoning: France → Paris., text: Paris.}
