title: A guardrail stops a reply that has a call
source: https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ConverseStream.html
protocols: [converse]
tools: [get_weather]
turns:
  - user: What is the weather in Paris?
    frames:
      - block: {toolUse: {toolUseId: tooluse_1, name: get_weather, input: '{"city": "Par'}}
    reply:
      tool_calls: [{id: tooluse_1, name: get_weather, invalid: '{"city": "Par'}]
      finish_reason: guardrail_intervened
