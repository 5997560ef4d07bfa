title: Reasoning that came in the field `reasoning` gets back to the upstream in that field
providers: [generic]
tools: [get_weather]
turns:
  - user: What is the weather in Oslo?
    frames:
      - reasoning: "I need "
      - reasoning: the weather tool.
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]
    reply:
      reasoning: I need the weather tool.
      tool_calls: [{id: call_a, name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: {temp_c: 4}}
    reply: {text: It is 4 °C.}
