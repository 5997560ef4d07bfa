title: Unstreamed arguments that are not JSON make an invalid call
faults: [bad-args-become-empty]
source: https://github.com/langchain-ai/langchain-litellm/pull/260
providers: [generic]
breaks: [wire.tool-arguments-json]
tools: [delete_file]
turns:
  - user: Delete data/archive/old.txt.
    stream: false
    reply:
      tool_calls: [{name: delete_file, invalid: '{"path":'}]
