title: After its fragments, the whole call arrives again
faults: [args-summary-resent]
source: https://github.com/BerriAI/litellm/issues/20480
breaks: [wire.tool-arguments-json, wire.tool-fragment-identity]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":'}}]
      - tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]
      - tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
    raises: may
