title: Content beside tool calls is not "" where that is refused
faults: [content-empty-rejected]
source: https://github.com/vercel/ai/pull/13498
providers: [bedrock-gateway]
simulated_only: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
