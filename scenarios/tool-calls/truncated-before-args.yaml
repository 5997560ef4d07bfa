title: The token cap falls before the arguments, which is not a call with none
providers: [generic, deepseek, mistral]
protocols: [chat, messages, responses, converse]
simulated_only: true
tools: [delete_file]
turns:
  - user: Delete data/archive/old.txt.
    reply:
      tool_calls: [{name: delete_file, invalid: ""}]
      finish_reason: length
