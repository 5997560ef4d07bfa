title: A paused reply goes back whole, with the call that the server has yet to run, and the turn goes on
faults: [m-pause-as-stop]
source: https://github.com/gsd-build/gsd-2/issues/2869
protocols: [messages]
tools: [get_weather]
turns:
  - user: What is the capital of France?
    frames:
      - block: &b1 {type: text, text: I will search.}
      - block: &b2 {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: capital of France}}
    body:
      {id: msg_1, type: message, role: assistant, model: simulated, stop_reason: pause_turn,
       content: [*b1, *b2], usage: {input_tokens: 41, output_tokens: 24}}
    reply:
      text: I will search.
      finish_reason: pause_turn
  - resume: true
    frames:
      - block: &b3
          {type: web_search_tool_result, tool_use_id: srvtoolu_1,
           content: [{type: web_search_result, url: "https://example.com/paris", title: All about Paris,
                      encrypted_content: c2VhcmNoIHJlc3VsdA==}]}
      - block: &b4 {type: text, text: The capital is Paris.}
    body:
      {id: msg_2, type: message, role: assistant, model: simulated, stop_reason: end_turn,
       content: [*b3, *b4], usage: {input_tokens: 82, output_tokens: 9}}
    reply:
      text: The capital is Paris.
