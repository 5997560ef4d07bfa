title: A call's input comes with no contentBlockStart
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
judges: provider
breaks: [wire.block-index]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city": "Paris"}'}}}
    reply: {tool_calls: [{name: get_weather, args: {city: Paris}}]}
