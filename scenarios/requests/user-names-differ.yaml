title: The names of user messages are dropped where different ones are refused
faults: [user-names-differ]
source: bytedance/deer-flow backend/packages/harness/deerflow/models/patched_minimax.py
providers: [minimax]
simulated_only: true
history:
  - {user: "What is the capital of France?", name: ada}
  - assistant: {text: Paris.}
turns:
  - user: And of Spain?
    name: bo
    reply: {text: Madrid.}
