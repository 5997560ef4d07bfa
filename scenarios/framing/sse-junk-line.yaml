title: A line that is no SSE field is passed over
providers: [generic]
breaks: [wire.sse-field]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is
      - raw: "still working\n\n"
      - content: " Paris."
    reply: {text: It is Paris.}
