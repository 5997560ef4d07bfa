title: A fragment with an empty id continues the open call
faults: [empty-id-starts-new-call]
source: https://github.com/symfony/ai/pull/2220
providers: [generic, dashscope]
breaks: [wire.tool-fragment-identity]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city"'}}]
      - tool_calls: [{index: 0, id: "", type: function, function: {arguments: ':"Paris"}'}}]
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
