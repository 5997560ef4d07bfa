title: No counts arrive, and none are made up
providers: [generic]
breaks: [wire.usage-missing]
turns:
  - user: What is the capital of France?
    reply: {text: Paris., usage: null}
