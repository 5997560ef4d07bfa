title: A call has no type
source: maruel/genai providers/mistral/testdata/TestClient/Scoreboard/mistral-large-2512/GenStream-Tools-ToolBias-Canada.yaml
providers: [generic, mistral]
breaks: [wire.tool-type]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call0Ab12, function: {name: get_weather, arguments: '{"city":"Paris"}'}}]
    reply:
      tool_calls: [{id: call0Ab12, name: get_weather, args: {city: Paris}}]
