title: The token counts arrive in quotes
providers: [generic]
breaks: [wire.numbers]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - finish_reason: stop
      - usage: {prompt_tokens: "12", completion_tokens: "2", total_tokens: "14"}
    reply: {text: Paris., usage: {input: 12, output: 2}}
    raises: may
