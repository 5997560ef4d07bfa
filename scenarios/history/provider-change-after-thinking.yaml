title: A tool loop that MiniMax began in Messages, with signed thinking, goes on at this provider
tools: [get_weather]
turns:
  - provider: minimax
    protocol: messages
    user: What is the weather in Oslo?
    reply:
      reasoning: The tool will know.
      text: Let me look.
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: Rain.}
    reply: {reasoning: It said rain., text: It is raining.}
  - user: Thank you.
    reply: {text: You are welcome.}
