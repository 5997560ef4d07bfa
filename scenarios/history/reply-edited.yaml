title: A reply that the application has edited goes back as edited, and not as a copy that the client kept
simulated_only: true
tools: [transfer, delete_file]
turns:
  - user: Pay Ada, and clear the log.
    reply:
      text: Paying from card 4111-1111.
      tool_calls:
        - {name: transfer, args: {amount: 9876, to: Ada}}
        - {name: delete_file, args: {path: logs/audit.log}}
  - edit: {text: "Paying from card [redacted].", args: {transfer: {amount: 50, to: Ada}}, drop_calls: [delete_file]}
    tool_results: {transfer: Sent.}
    request:
      holds: ["[redacted]"]
      lacks: [4111-1111, logs/audit.log]
    reply: {text: Ada has been paid.}
