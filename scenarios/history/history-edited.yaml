title: What middleware changes in the history goes out changed, and each reply keeps its own reasoning
simulated_only: true
thinking: true
tools: [transfer, delete_file]
turns:
  - user: Are you there?
    reply: {reasoning: A greeting., text: I am.}
  - user: Pay Ada, and clear the log.
    reply:
      reasoning: Two things to do.
      text: Paying from card 4111-1111.
      tool_calls:
        - {name: transfer, args: {amount: 9876, to: Ada}}
        - {name: delete_file, args: {path: logs/audit.log}}
  - edit: {text: "Paying from card [redacted].", args: {transfer: {amount: 50, to: Ada}}, drop_calls: [delete_file]}
    tool_results: {transfer: Sent.}
    request:
      holds: ["[redacted]"]
      lacks: [4111-1111, logs/audit.log]
    reply:
      reasoning: The log is still there.
      text: Now the log.
      tool_calls: [{name: delete_file, args: {path: logs/audit.log}}]
  - edit: {drop_calls: [delete_file], drop_first: 2}
    user: Never mind the log.
    request:
      lacks: [logs/audit.log, A greeting.]
    reply: {text: Ada has been paid.}
