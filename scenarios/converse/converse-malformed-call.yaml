title: The stop reason says that the call is malformed
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
breaks: [wire.failed-finish]
known_of: [bedrock]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: {toolUse: {toolUseId: tooluse_1, name: get_weather, input: '{"city": "Paris"}'}}
    reply:
      tool_calls: [{id: tooluse_1, name: get_weather, invalid: '{"city": "Paris"}'}]
      finish_reason: malformed_tool_use
