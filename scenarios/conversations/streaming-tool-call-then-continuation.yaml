title: Streamed tool call, then a continuation that is not streamed
faults: [echo-missing]
source: https://github.com/langchain-ai/langchain/issues/34166
thinking: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    stream: true
    reply:
      reasoning: "I need the tool.\n"
      tool_calls: [{name: get_weather, args: {city: Paris}}]
    expect: {tool_calls: [{name: get_weather}]}
  - tool_results: {get_weather: {temp_c: 18}}
    stream: false
    reply: {reasoning: I have it., text: It is 18 °C.}
    expect: {text_contains: "18"}
