title: A tool result given as text parts goes out as a string where lists are refused
faults: [content-list-rejected]
source: https://github.com/Gitlawb/openclaude/pull/806
providers: [deepseek]
simulated_only: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      reasoning: I need the tool.
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: "18 °C, dry\n"}
    as_parts: true
    reply: {text: It is 18 °C.}
