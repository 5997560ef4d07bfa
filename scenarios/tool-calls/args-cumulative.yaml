title: Each fragment holds all the arguments so far
faults: [args-cumulative]
source: https://github.com/NousResearch/hermes-agent/pull/35718
providers: [generic]
breaks: [wire.tool-arguments-json]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city"'}}]
      - tool_calls: [{index: 0, function: {arguments: '{"city":"Par'}}]
      - tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
    raises: may
