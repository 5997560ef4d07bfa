title: A call with null for its arguments runs with none
faults: [args-null]
source: https://github.com/pipecat-ai/pipecat/pull/4060
providers: [generic, vllm]
breaks: [wire.tool-arguments-string]
tools: [get_date]
turns:
  - user: What is the date today?
    frames:
      - tool_calls: &calls [{index: 0, id: call_a, type: function, function: {name: get_date, arguments: null}}]
    body:
      id: chatcmpl-1
      object: chat.completion
      created: 1
      model: simulated
      choices:
        - {index: 0, message: {role: assistant, content: null, tool_calls: *calls}, finish_reason: tool_calls}
      usage: {prompt_tokens: 40, completion_tokens: 5, total_tokens: 45}
    reply:
      tool_calls: [{id: call_a, name: get_date}]
      usage: {input: 40, output: 5}
