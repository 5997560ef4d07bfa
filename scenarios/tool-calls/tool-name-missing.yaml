title: A call never says which tool it is for
providers: [generic]
breaks: [wire.tool-name]
judges: provider
tools: [get_weather, get_time]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {arguments: '{"city":"Paris"}'}}]
    reply:
      tool_calls: [{id: call_a, name: "", invalid: '{"city":"Paris"}'}]
