title: Jina Reader refuses a page, and the failure reaches the model as one
tools: [read_page]
turns:
  - user: What is on the page https://example.com/news? Use the read_page tool.
    reply:
      tool_calls: [{name: read_page, args: {url: "https://example.com/news"}}]
    expect: {tool_calls: [{name: read_page}]}
  - tool_errors: {read_page: The account has no balance left.}
    jina_status: 402
    reply: {text: I could not read that page.}
