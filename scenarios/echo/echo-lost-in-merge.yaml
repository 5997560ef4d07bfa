title: Two assistant messages in a row each keep their reasoning
faults: [echo-lost-in-merge]
source: https://github.com/QwenLM/qwen-code/issues/3724
providers: [generic, deepseek]
simulated_only: true
tools: [get_weather]
history:
  - user: What is the weather in Paris? Use the get_weather tool.
  - assistant: {reasoning: "Say what I will do.\n", text: Let me look.}
  - assistant:
      reasoning: " Now → the tool."
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
turns:
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
