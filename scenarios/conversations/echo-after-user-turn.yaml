title: The reasoning of a finished tool loop still goes back after the user speaks again
faults: [echo-skips-text-turns]
source: https://github.com/openclaw/openclaw/issues/73417
thinking: true
tools: [get_weather]
turns:
  - user: What is the weather in Rome? Use the get_weather tool.
    reply:
      reasoning: "I should call get_weather.\n"
      tool_calls: [{name: get_weather, args: {city: Rome}}]
    expect: {tool_calls: [{name: get_weather}], reasoning: true}
  - tool_results: {get_weather: {temp_c: 24}}
    probe_echo: true
    reply: {reasoning: "24 °C, so I can answer. ", text: It is 24 °C in Rome.}
    expect: {tool_calls: []}
  - user: What is 2 + 6?
    reply: {reasoning: That needs no tool., text: The answer is 8.}
