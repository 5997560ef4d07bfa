title: The finish reason is tool_calls, and there are none
providers: [generic]
breaks: [wire.finish-calls]
judges: provider
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply: {text: Let me look., finish_reason: tool_calls}
