title: The token cap is reached before a call has any input
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: {toolUse: {toolUseId: tooluse_1, name: get_weather, input: ''}}
    reply:
      tool_calls: [{id: tooluse_1, name: get_weather, invalid: ''}]
      finish_reason: max_tokens
