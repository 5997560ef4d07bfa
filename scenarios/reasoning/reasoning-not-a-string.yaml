title: Reasoning arrives as an object, then as a list
faults: [reasoning-not-a-string]
source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/models/openai.py
providers: [generic]
breaks: [wire.reasoning-string]
turns:
  - user: What is the capital of France?
    frames:
      - reasoning: {text: "France →"}
      - reasoning: [" Paris", "."]
      - content: Paris.
    reply: {reasoning: France → Paris., text: Paris.}
