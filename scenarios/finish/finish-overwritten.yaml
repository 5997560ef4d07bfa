title: tool_calls is followed by stop, and the first one counts
faults: [finish-overwritten]
source: https://github.com/zed-industries/zed/pull/35774
providers: [generic, zai]
breaks: [wire.finish-once]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
      - finish_reason: tool_calls
      - finish_reason: stop
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
      finish_reason: tool_calls
