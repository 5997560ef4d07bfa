title: A frame with empty data is passed over
faults: [sse-empty-data]
source: https://github.com/coddy-project/coddy-agent/pull/106
providers: [generic]
breaks: [wire.sse-empty]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is
      - raw: "data:\n\n"
      - content: " Paris."
    reply: {text: It is Paris.}
