title: Arguments are cut inside a string, where a repair of the first half would corrupt them
tools: [search]
turns:
  - user: Search for hello.
    frames:
      - tool_calls: [{index: 0, id: call0Ab12, type: function, function: {name: search, arguments: '{"q":"hel'}}]
      - tool_calls: [{index: 0, function: {arguments: 'lo"}'}}]
    reply:
      tool_calls: [{id: call0Ab12, name: search, args: {q: hello}}]
