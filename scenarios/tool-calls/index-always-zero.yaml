title: Every call has index 0, and a new id starts a new call
faults: [index-always-zero]
source: https://github.com/BerriAI/litellm/issues/33678
providers: [generic, ollama]
breaks: [wire.tool-index]
tools: [get_weather]
turns:
  - user: What is the weather in Paris and in Lima?
    frames:
      - tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
      - tool_calls:
          - {index: 0, id: call_b, type: function, function: {name: get_weather, arguments: '{"city":"Lima"}'}}
    reply:
      tool_calls:
        - {id: call_a, name: get_weather, args: {city: Paris}}
        - {id: call_b, name: get_weather, args: {city: Lima}}
