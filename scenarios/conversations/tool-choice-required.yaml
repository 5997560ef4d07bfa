title: With tool_choice required, there is a call even though the prompt needs none
tools: [search]
turns:
  - user: What is the capital of France?
    tool_choice: required
    reply:
      tool_calls: [{name: search, args: {q: capital of France}}]
