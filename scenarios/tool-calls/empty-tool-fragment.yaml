title: Later tool fragments carry an empty id and name
faults: [empty-id-name-overwrites]
source: https://github.com/langchain-ai/langchain/issues/39335
breaks: [wire.tool-fragment-identity]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call0Ab12, type: function, function: {name: get_weather, arguments: ""}}]
      - tool_calls: [{index: 0, id: "", function: {name: "", arguments: '{"city":'}}]
      - tool_calls: [{index: 0, id: "", function: {name: "", arguments: '"Paris"}'}}]
    reply:
      tool_calls: [{id: call0Ab12, name: get_weather, args: {city: Paris}}]
