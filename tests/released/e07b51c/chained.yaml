title: Reasoning goes back with its call
thinking: true
tools: [get_weather]
turns:
  - user: What is the weather in Oslo? Use the get_weather tool.
    reply:
      reasoning: "Oslo → its weather.\n"
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
    expect: {tool_calls: [{name: get_weather}]}
  - tool_results: {get_weather: {temp_c: -3}}
    reply: {text: "It is −3 °C."}
