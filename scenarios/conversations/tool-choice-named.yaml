title: A tool_choice that names a tool wins over the prompt
tools: [get_weather, get_time]
turns:
  - user: What is the weather in Paris?
    tool_choice: get_time
    reply:
      tool_calls: [{name: get_time, args: {city: Paris}}]
