title: A reply with a call ends in stop, and the call still runs
faults: [stop-with-tool-calls]
source: https://github.com/googleapis/python-genai/issues/2868
providers: [generic, gemini]
breaks: [wire.finish-calls]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris}}]
      finish_reason: stop
