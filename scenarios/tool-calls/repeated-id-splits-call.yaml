title: Every fragment repeats the id, and it is still one call
faults: [repeated-id-splits-call]
source: https://github.com/QuantumNous/new-api/pull/6706
providers: [generic]
breaks: [wire.tool-fragment-identity]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city"'}}]
      - tool_calls: [{index: 0, id: call_a, function: {arguments: ':"Paris"}'}}]
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
