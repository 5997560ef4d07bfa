title: A tool fails, and the model is told why
simulated_only: true
tools: [get_weather]
turns:
  - user: What is the weather in Oslo? Use the get_weather tool.
    reply:
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
    expect: {tool_calls: [{name: get_weather}]}
  - tool_errors: {get_weather: The weather service is closed for today. Do not try again.}
    reply: {text: "The weather service is closed, so I cannot say."}
