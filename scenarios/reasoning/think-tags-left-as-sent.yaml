title: From an unknown endpoint, think tags stay in the text
providers: [generic]
breaks: [wire.think-tags]
turns:
  - user: What is the capital of France?
    frames:
      - content: <think>France → Paris.</think>
      - content: It is Paris.
    reply: {text: <think>France → Paris.</think>It is Paris.}
