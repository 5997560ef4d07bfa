title: The pieces of one reasoning_details entry go back as one entry
faults: [details-echoed-in-pieces]
source: https://github.com/langchain-ai/langchain/pull/36401
providers: [generic, openrouter]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - reasoning_details: [{type: reasoning.text, format: claude-v1, index: 0, text: I need}]
      - reasoning_details: [{type: reasoning.text, format: claude-v1, index: 0, text: " the tool.\n"}]
      - reasoning_details: [{type: reasoning.text, format: claude-v1, index: 0, signature: c2lnbmVk}]
      - tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
    reply:
      reasoning: "I need the tool.\n"
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
