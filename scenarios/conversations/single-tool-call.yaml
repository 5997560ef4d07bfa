title: One tool call
tools: [get_weather]
turns:
  - user: What is the weather in Zürich? Use the get_weather tool.
    reply:
      text: "Let me look. "
      tool_calls: [{name: get_weather, args: {city: Zürich}}]
    expect: {tool_calls: [{name: get_weather}]}
