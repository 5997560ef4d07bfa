title: An earlier call's name has characters that Bedrock refuses
source: https://github.com/openclaw/openclaw/issues/12892
protocols: [converse]
simulated_only: true
tools: [get_weather]
history:
  - user: What is the weather in Paris?
    assistant: {tool_calls: [{name: weather.get now, args: {city: Paris}}]}
turns:
  - tool_errors: {weather.get now: There is no such tool.}
    reply: {text: I could not look it up.}
