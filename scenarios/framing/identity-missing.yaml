title: A frame with text has no id, object or model
providers: [generic]
breaks: [wire.identity]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is
      - chunk: {choices: [{index: 0, delta: {content: " Paris."}}]}
    reply: {text: It is Paris.}
