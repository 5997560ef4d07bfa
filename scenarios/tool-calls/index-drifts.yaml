title: The index changes in the middle of the only open call
faults: [index-drifts]
source: https://github.com/dirac-run/dirac/pull/215
providers: [generic]
breaks: [wire.tool-index]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Pa'}}]
      - tool_calls: [{index: 1, function: {arguments: 'ris"}'}}]
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
    raises: may
