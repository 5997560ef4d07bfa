title: Short texts that look like a number, JSON, a quotation or code stay the texts that they are
simulated_only: true
thinking: true
system: &json '{"b" :1.50,"a":"\u00e9"}'
tools:
  - {name: note, parameters: {type: object, properties: {text: {type: string}}}}
turns:
  - user: &number "007"
    reply: {reasoning: *number, text: *number, tool_calls: [{name: note, args: {text: *number}}]}
  - tool_results: {note: *number}
    user: *json
    reply: {reasoning: *json, text: *json, tool_calls: [{name: note, args: {text: *json}}]}
  - tool_results: {note: *json}
    user: &nothing "null"
    reply: {reasoning: *nothing, text: *nothing, tool_calls: [{name: note, args: {text: *nothing}}]}
  - tool_results: {note: *nothing}
    user: &quoted '"Yes"'
    reply: {reasoning: *quoted, text: *quoted, tool_calls: [{name: note, args: {text: *quoted}}]}
  - tool_results: {note: *quoted}
    user: &fenced "```json\n{}\n```"
    reply: {reasoning: *fenced, text: *fenced, tool_calls: [{name: note, args: {text: *fenced}}]}
  - tool_results: {note: *fenced}
    user: &indented "    a = 1\n    b = 2"
    reply: {reasoning: *indented, text: *indented, tool_calls: [{name: note, args: {text: *indented}}]}
  - tool_results: {note: *indented}
    reply: {text: Noted.}
