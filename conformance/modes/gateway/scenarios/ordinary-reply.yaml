title: An ordinary reply comes out in the protocol's form. What fails here is not repeated in other scenarios
tools: [get_weather]
turns:
  - user: What is the weather in Oslo?
    reply:
      reasoning: I need the weather tool.
      text: Let me look.
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: Sunny}
    reply: {text: It is sunny.}
