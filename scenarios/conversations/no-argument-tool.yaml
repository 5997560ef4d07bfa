title: A call to a tool that takes no arguments
tools: [get_date]
turns:
  - user: What is the date today? Use the get_date tool.
    reply:
      tool_calls: [{name: get_date}]
    expect: {tool_calls: [{name: get_date, args: {}}]}
