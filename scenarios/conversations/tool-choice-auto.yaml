title: With tool_choice auto, the model may answer without a tool
tools: [get_weather]
turns:
  - user: What is 5 + 6?
    tool_choice: auto
    reply: {text: The answer is 11.}
