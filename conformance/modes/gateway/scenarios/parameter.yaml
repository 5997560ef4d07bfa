title: "The parameter {name} reaches the upstream, or is refused"
tools: [get_weather]
turns:
  - user: What is the capital of France?
    tool_choice: auto
    reply: {text: Paris.}
