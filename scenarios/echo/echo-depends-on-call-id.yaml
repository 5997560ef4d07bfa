title: A call that another provider made, with no reasoning, still needs the field
faults: [echo-depends-on-call-id]
source: https://github.com/Prism-Shadow/agenthub/pull/212
providers: [deepseek]
simulated_only: true
tools: [get_weather]
history:
  - user: What is the weather in Paris? Use the get_weather tool.
  - assistant:
      tool_calls: [{id: toolu_elsewhere, name: get_weather, args: {city: Paris}}]
turns:
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
