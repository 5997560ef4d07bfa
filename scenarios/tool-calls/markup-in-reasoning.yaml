title: A call is buried in the reasoning as markup
faults: [markup-in-reasoning]
source: https://github.com/vllm-project/vllm-ascend/issues/12398
providers: [generic, vllm]
breaks: [wire.tool-markup]
judges: provider
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      reasoning: 'I need the tool. <tool_call>{"name": "get_weather", "arguments": {"city": "Paris"}}</tool_call>'
      text: Let me look.
