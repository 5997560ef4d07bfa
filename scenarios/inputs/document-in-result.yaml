title: A document that a tool returns reaches the model
simulated_only: true
tools: [read_page]
turns:
  - user: What does the lease say?
    reply:
      tool_calls: [{name: read_page, args: {url: lease.pdf}}]
  - tool_results: {read_page: The file follows.}
    tool_files:
      read_page:
        - {name: lease.pdf, url: "data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1RpdGxlKExlYXNlKT4+ZW5kb2JqCiUlRU9GCg=="}
    reply: {text: It has only a title.}
