title: A call that the token cap cut ends in tool_calls, and still does not run
faults: [length-relabelled]
source: https://github.com/vllm-project/vllm/issues/53269
providers: [generic, vllm, openrouter]
breaks: [wire.tool-arguments-json]
tools: [delete_file]
turns:
  - user: Delete data/archive/old.txt.
    frames:
      - tool_calls: [{index: 0, id: call_a, type: function, function: {name: delete_file, arguments: ""}}]
      - tool_calls: [{index: 0, function: {arguments: '{"path":"data/a'}}]
      - finish_reason: tool_calls
    reply:
      tool_calls: [{id: call_a, name: delete_file, invalid: '{"path":"data/a'}]
      finish_reason: tool_calls
    raises: may
