title: Calls have no index, and only their ids tell them apart
faults: [index-missing]
source: https://github.com/ollama/ollama/issues/7881
providers: [generic, ollama, gemini]
breaks: [wire.tool-index]
tools: [get_weather, get_time]
turns:
  - user: What are the weather in Paris and the time in Lima?
    frames:
      - tool_calls: [{id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}]
      - tool_calls: [{id: call_b, type: function, function: {name: get_time, arguments: '{"city":"Lima"}'}}]
    reply:
      tool_calls:
        - {id: call_a, name: get_weather, args: {city: Paris}}
        - {id: call_b, name: get_time, args: {city: Lima}}
