title: A body with null for its choices is an error
faults: [choices-null]
source: https://github.com/langchain-ai/langchain/pull/35236
providers: [generic]
breaks: [wire.choices]
turns:
  - user: What is the capital of France?
    body: {id: chatcmpl-1, object: chat.completion, created: 1, model: simulated, choices: null}
    raises: must
