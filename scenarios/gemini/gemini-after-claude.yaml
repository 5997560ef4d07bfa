title: A tool loop that Claude began goes on at Gemini, without Claude's signature
source: https://github.com/lbjlaq/Antigravity-Manager/issues/970
protocols: [gemini]
simulated_only: true
tools: [get_weather]
history:
  - user: What is the weather in Paris?
    assistant:
      reasoning: I should look it up.
      tool_calls: [{id: toolu_01, name: get_weather, args: {city: Paris}}]
    saved_as: thinking_part
turns:
  - tool_results: {get_weather: 18 C}
    request:
      lacks: [Zm9yZWlnbg]
    reply: {text: It is 18 C.}
