title: A tool loop that Gemini began, with a signed call, goes on at this provider
tools: [get_weather]
turns:
  - provider: gemini
    protocol: chat
    user: What is the weather in Oslo?
    reply:
      reasoning: The tool will know.
      text: Let me look.
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: Rain.}
    reply: {reasoning: It said rain., text: It is raining.}
  - user: Thank you.
    reply: {text: You are welcome.}
