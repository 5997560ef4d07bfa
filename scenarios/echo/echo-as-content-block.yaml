title: A thinking part from another provider goes back in this one's field
faults: [echo-as-content-block]
source: https://github.com/SREGym/SREGym/issues/787
providers: [generic, deepseek]
protocols: [chat, messages, responses, converse]
simulated_only: true
tools: [get_weather]
history:
  - user: What is the weather in Paris? Use the get_weather tool.
  - assistant:
      reasoning: "I need the tool.\n"
      text: Let me look.
      tool_calls: [{id: toolu_a, name: get_weather, args: {city: Paris}}]
    saved_as: thinking_part
turns:
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
