title: Long reasoning with repeats, odd spacing and decomposed letters arrives and goes back unchanged
providers: [generic, deepseek]
protocols: [chat, messages, responses, converse]
simulated_only: true
thinking: true
tools: [search]
turns:
  - user: Is the café open? Use the search tool.
    reply:
      reasoning: "\n The cafe\u0301 is\u00a0ＯＰＥＮ? no no no no.\r\n\r\n\n\tIt says <b>a &amp; b</b> and \\n 🙂\u200b.
        Guess 1: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 2: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 3: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 4: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 5: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 6: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 7: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 8: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 9: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Guess 10: the sign on the door may be old, and the owner may be away, so I had better look the hours up.
        Search. \n"
      text: " Let me me me look. "
      tool_calls: [{name: search, args: {q: café hours}}]
  - tool_results: {search: "  Open until 18:00.\n"}
    reply: {reasoning: " \n", text: It is open.}
