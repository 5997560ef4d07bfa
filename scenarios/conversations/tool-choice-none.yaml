title: With tool_choice none, there is no call even though the prompt asks for one
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    tool_choice: none
    reply: {text: I cannot look that up right now.}
