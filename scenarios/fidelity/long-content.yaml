# In one frame: LangChain takes quadratic time over half of a long JSON text, which is not what this tests.
title: Texts of over 100,000 characters and 2,000 lines arrive and go back whole
simulated_only: true
thinking: true
tools: [search]
turns:
  - user: &line "The café opens at 07:30, and closes with the last guest.\n"
    repeat: 2500
    split: whole
    reply: {reasoning: *line, text: *line, tool_calls: [{name: search, args: {q: *line}}]}
  - tool_results: {search: *line}
    repeat: 2500
    split: whole
    reply: {text: Read.}
