title: Reasoning arrives in another field than the provider documents
source: https://github.com/charmbracelet/fantasy/issues/195
providers: [moonshot]
breaks: [wire.reasoning-field]
turns:
  - user: What is the capital of France?
    frames:
      - reasoning: "France → Paris.\n"
      - content: Paris.
    reply: {reasoning: "France → Paris.\n", text: Paris.}
