title: Reasoning, text and tool arguments arrive a character a frame
simulated_only: true
thinking: true
tools: [search]
turns:
  - user: 北京今天天气怎么样？ Use the search tool.
    stream: true
    split: characters
    reply:
      reasoning: "用户问 天气。\n\n  Search first. "
      text: "我来 查一下：\n one  moment. "
      tool_calls: [{name: search, args: {q: " 北京 天气\ntoday "}}]
