title: Two calls share one id
providers: [generic]
breaks: [wire.tool-id]
judges: provider
tools: [get_weather, get_time]
turns:
  - user: What are the weather in Paris and the time in Lima?
    frames:
      - tool_calls:
          - {index: 0, id: call_0, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
      - tool_calls:
          - {index: 1, id: call_0, type: function, function: {name: get_time, arguments: '{"city":"Lima"}'}}
    reply:
      tool_calls:
        - {name: get_weather, args: {city: Paris}}
        - {name: get_time, args: {city: Lima}}
