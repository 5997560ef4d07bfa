title: Arguments arrive as an object, not as JSON text
faults: [args-as-object]
source: https://github.com/ggml-org/llama.cpp/issues/20198
providers: [generic, llamacpp]
breaks: [wire.tool-arguments-string]
tools: [get_weather]
turns:
  - user: What is the weather in Paris? Use the get_weather tool.
    frames:
      - tool_calls: &calls
          - {index: 0, id: call_a, type: function, function: {name: get_weather, arguments: {city: Paris}}}
    body:
      id: chatcmpl-1
      object: chat.completion
      created: 1
      model: simulated
      choices:
        - {index: 0, message: {role: assistant, content: null, tool_calls: *calls}, finish_reason: tool_calls}
      usage: {prompt_tokens: 40, completion_tokens: 9, total_tokens: 49}
    reply:
      tool_calls: [{id: call_a, name: get_weather, args: {city: Paris}}]
      usage: {input: 40, output: 9}
    raises: may
