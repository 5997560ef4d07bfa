title: A frame with null for its choices is passed over
faults: [choices-null]
source: https://github.com/pydantic/pydantic-ai/pull/5170
providers: [generic]
breaks: [wire.choices]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is
      - chunk: {id: chatcmpl-simulated, object: chat.completion.chunk, created: 1, model: simulated, choices: null}
      - content: " Paris."
    reply: {text: It is Paris.}
