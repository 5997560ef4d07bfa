title: Arguments are JSON text inside a JSON string
faults: [args-double-encoded]
source: https://github.com/quarkiverse/quarkus-langchain4j/pull/2642
providers: [generic]
breaks: [wire.tool-arguments-json]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: get_weather, arguments: ""}}]
      - tool_calls: [{index: 0, function: {arguments: '"{\"city\":\"Paris\"}"'}}]
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
    raises: may
