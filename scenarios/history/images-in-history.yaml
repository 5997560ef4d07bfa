title: Images in user messages and in a tool's result go out unchanged, also in later turns
simulated_only: true
tools: [read_page]
turns:
  - user: Which of these two is the logo on example.com?
    images:
      - data:image/gif;base64,R0lGODlhAQABAIAAAP8AAP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==
      - data:image/gif;base64,R0lGODlhAQABAIAAAAAA/////yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==
    reply:
      tool_calls: [{name: read_page, args: {url: "https://example.com"}}]
  - tool_results: {read_page: A screenshot follows.}
    tool_images:
      read_page: ["data:image/gif;base64,R0lGODlhAQABAIAAAAD/AP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="]
    reply: {text: Neither. It is green.}
