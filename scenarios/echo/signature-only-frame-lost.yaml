title: A reasoning_details entry with a signature and no text still goes back
faults: [signature-only-frame-lost]
source: https://github.com/OpenRouterTeam/ai-sdk-provider/issues/423
providers: [generic, openrouter]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - reasoning_details: [{type: reasoning.text, index: 0, signature: c2lnbmVk}]
      - tool_calls:
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
