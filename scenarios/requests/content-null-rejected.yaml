title: Content beside tool calls is not null where that is refused
faults: [content-null-rejected]
source: https://github.com/XiaomiMiMo/MiMo-V2-Flash/issues/8
providers: [xiaomi-mimo-v2-flash]
simulated_only: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
