title: The fragments of two calls take turns
faults: [parallel-interleaved]
source: https://github.com/continuedev/continue/issues/13223
providers: [generic, openai]
tools: [get_weather, get_time]
turns:
  - user: What are the weather in Paris and the time in Lima?
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: ""}}]
      - tool_calls: [{index: 1, id: call_b, type: function, function: {name: get_time, arguments: ""}}]
      - tool_calls: [{index: 0, function: {arguments: '{"city":'}}]
      - tool_calls: [{index: 1, function: {arguments: '{"city":"Li'}}]
      - tool_calls:
          - {index: 1, function: {arguments: 'ma"}'}}
          - {index: 0, function: {arguments: '"Paris"}'}}
    reply:
      tool_calls:
        - {id: call_a, name: get_weather, args: {city: Paris}}
        - {id: call_b, name: get_time, args: {city: Lima}}
