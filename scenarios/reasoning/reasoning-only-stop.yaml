title: The reply stops after its reasoning, with no answer
faults: [reasoning-only-stop]
source: https://github.com/mistralai/mistral-vibe/issues/1116
providers: [generic]
breaks: [wire.empty-answer]
turns:
  - user: What is the capital of France?
    frames:
      - reasoning_content: "France → Paris.\n"
    reply: {reasoning: "France → Paris.\n", usage: {input: 12, output: 0}}
    raises: may
