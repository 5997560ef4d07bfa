title: A tool loop that xAI began in Responses, with encrypted reasoning, goes on at this provider
tools: [get_weather]
turns:
  - provider: xai
    protocol: responses
    user: What is the weather in Oslo?
    reply:
      reasoning: The tool will know.
      text: Let me look.
      tool_calls: [{name: get_weather, args: {city: Oslo}}]
  - tool_results: {get_weather: Rain.}
    reply: {reasoning: It said rain., text: It is raining.}
  - user: Thank you.
    reply: {text: You are welcome.}
