title: After an error, another try sends the same history
simulated_only: true
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 °C}
    status: 400
    raises: must
    reply: {error: The request could not be processed.}
  - resume: true
    reply: {text: It is 18 °C.}
