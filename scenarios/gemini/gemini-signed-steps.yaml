title: Each step of a tool loop has a signature, and all of them go back
source: https://github.com/langchain-ai/langchain-google/issues/1364
protocols: [gemini]
simulated_only: true
tools: [get_weather]
turns:
  - user: Is Paris or Oslo warmer?
    reply:
      reasoning: I need both cities.
      tool_calls: [{name: get_weather, args: {city: Paris}}]
  - tool_results: {get_weather: 18 C}
    reply:
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: 9 C}
    reply: {text: Paris is warmer.}
