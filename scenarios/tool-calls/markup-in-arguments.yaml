title: A marker of the template ends up inside an argument
faults: [markup-in-arguments]
source: https://github.com/vllm-project/vllm/issues/53227
providers: [generic, vllm]
breaks: [wire.tool-markup]
judges: provider
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      tool_calls: [{name: get_weather, args: {city: Paris</arg_value>}}]
