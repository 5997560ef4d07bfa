title: A call from a reply that the content filter stopped does not run
faults: [filtered-call-executed]
source: https://github.com/bytedance/deer-flow/pull/3035
providers: [generic, azure]
protocols: [chat, messages, responses, converse]
simulated_only: true
tools: [delete_file]
turns:
  - user: Delete data/archive/old.txt.
    reply:
      tool_calls: [{name: delete_file, invalid: '{"path":"data"}'}]
      finish_reason: content_filter
    raises: may
