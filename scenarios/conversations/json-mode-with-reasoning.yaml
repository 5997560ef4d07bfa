title: In JSON mode, reasoning stays apart from the JSON
thinking: true
turns:
  - user: What is 17 + 25? Answer as a JSON object with the key "sum".
    response_format: {type: json_object}
    reply: {reasoning: "The shape is {\"sum\": …}.\n", text: '{"sum": 42}'}
    expect: {reasoning: true}
