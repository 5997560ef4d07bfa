title: A long history goes out whole, with its repeats, names, odd spacing and large tool result
providers: [generic, openai]
simulated_only: true
tools: [search, get_date]
system: "  Answer briefly.\r\n"
history:
  - {user: " Is the cafe\u0301 open?\n", name: ada}
  - {user: "Ｗｅｌｌ?\u00a0", name: bo}
  - assistant: {text: "\n Which  cafe\u0301?\t"}
  - &again {user: Go on.}
  - &wait {assistant: {text: One moment.}}
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - *wait
  - *again
  - assistant:
      tool_calls:
        - {id: call_a, name: search, args: {q: opening hours}}
        - {id: call_b, name: get_date}
turns:
  - tool_results:
      search:
        - &page
          - &hits [&hit "The cafe\u0301 <b>Zoë & Co</b> opens at 07:30, and closes when the last guest leaves.", *hit, *hit]
          - [*hits, *hits, *hits, *hits, *hits, *hits, *hits, *hits, *hits, *hits]
        - [*page, *page, *page, *page, *page, *page]
      get_date: ""
    params: {temperature: 0, top_p: 0.25}
    reply: {text: It opens at 07:30.}
