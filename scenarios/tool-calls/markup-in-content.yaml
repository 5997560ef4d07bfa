title: The template's tool markup arrives as text, with no call
faults: [markup-in-content]
source: https://github.com/vllm-project/vllm/issues/48931
providers: [generic, vllm, sglang]
breaks: [wire.tool-markup]
judges: provider
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    reply:
      text: |-
        <tool_call>
        {"name": "get_weather", "arguments": {"city": "Paris"}}
        </tool_call>
