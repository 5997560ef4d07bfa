title: Every fragment repeats the id and the name
faults: [repeated-id-name-joined]
source: https://github.com/SillyTavern/SillyTavern/pull/5948
providers: [generic, vllm]
breaks: [wire.tool-fragment-identity]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city"'}}]
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: ':"Par'}}]
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: 'is"}'}}]
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
