title: Awkward strings and numbers in arguments give the same calls however they are cut
providers: [generic, openai, deepseek, siliconflow, dashscope, vllm]
protocols: [chat, messages, responses, converse]
resplit: true
tools: [search, transfer]
turns:
  - user: Search for the note, then refund Zoë.
    reply:
      tool_calls:
        - {name: search, args: {q: " \"}{\" \\ 北京🙂\n{} "}}
        - {name: transfer, args: {amount: -1000.05, to: "null"}}
