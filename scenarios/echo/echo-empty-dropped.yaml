title: Reasoning that was "" goes back as ""
faults: [echo-empty-dropped]
source: https://github.com/HKUDS/nanobot/pull/4227
providers: [deepseek]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - {content: null, reasoning_content: ""}
      - tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
