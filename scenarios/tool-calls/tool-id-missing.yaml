title: Calls have an empty id or none, and each gets one of its own
source: pydantic/pydantic-ai tests/models/cassettes/test_openai/test_compatible_api_with_tool_calls_without_id.yaml
providers: [generic]
breaks: [wire.tool-id]
tools: [get_weather, get_time]
turns:
  - user: What are the weather in Paris and the time in Lima?
    frames:
      - tool_calls: &calls
          - {index: 0, id: "", type: function, function: {name: get_weather, arguments: '{"city":"Paris"}'}}
          - {index: 1, type: function, function: {name: get_time, arguments: '{"city":"Lima"}'}}
    body:
      id: chatcmpl-1
      object: chat.completion
      created: 1
      model: simulated
      choices:
        - {index: 0, message: {role: assistant, content: null, tool_calls: *calls}, finish_reason: tool_calls}
      usage: {prompt_tokens: 60, completion_tokens: 18, total_tokens: 78}
    reply:
      tool_calls:
        - {name: get_weather, args: {city: Paris}}
        - {name: get_time, args: {city: Lima}}
      usage: {input: 60, output: 18}
