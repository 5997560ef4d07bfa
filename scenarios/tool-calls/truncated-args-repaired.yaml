title: Arguments cut by the token cap do not become a call that runs
faults: [truncated-args-repaired]
source: https://github.com/langchain-ai/langchain/issues/39275
simulated_only: true
tools: [delete_file]
turns:
  - user: Delete data/archive/old.txt.
    reply:
      tool_calls: [{name: delete_file, invalid: '{"path":"data/a'}]
      finish_reason: length
