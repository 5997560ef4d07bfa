title: After an error, another try sends the same history
simulated_only: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 °C}
    status: 503
    raises: must
    reply: {error: The model is overloaded.}
  - resume: true
    reply: {text: It is 18 °C.}
