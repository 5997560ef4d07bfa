title: A reply without reasoning still calls the tool and continues, and none is made up
simulated_only: true
thinking: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: {temp_c: 18}}
    reply: {text: It is 18 °C.}
