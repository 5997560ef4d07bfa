title: Another model's reasoning, from a checkpoint, does not go to Claude as its own
source: https://github.com/langchain-ai/langchain-aws/issues/1219
protocols: [converse]
simulated_only: true
history:
  - user: What is the capital of France?
    assistant: {reasoning: That is easy., text: Paris.}
    saved_as: reasoning_details
turns:
  - user: And of Italy?
    request: {lacks: [Zm9yZWlnbg==]}
    reply: {text: Rome.}
