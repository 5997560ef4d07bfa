title: Every key that a delta does not use is null, which is no fault
source: maruel/genai providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5-pro/GenStream-Tools-SquareRoot-1.yaml
providers: [generic, xiaomi-mimo]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - {role: assistant, content: "", reasoning_content: null, tool_calls: null}
      - role: null
        content: null
        tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: null}}]
      - role: null
        content: null
        tool_calls: [{index: 0, id: null, type: null, function: {name: null, arguments: '{"city":"Paris"}'}}]
      - {role: null, content: null, reasoning_content: null, tool_calls: null, finish_reason: tool_calls}
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
