interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"input":[{"type":"message","role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_output_tokens":16,"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_DlqOpkXNquT4Ckqq64qnhG42EQKj6woc","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_DlqOpkXNquT4Ckqq64qnhG42EQKj6woc","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Paris","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":",","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" City","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" of","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" Light","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":",","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" has","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" been","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" a","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" hub","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" of","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" human","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" civilization","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" for","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" centuries","item_id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL","summary":[],"type":"reasoning","content":[{"text":"Paris, the City of Light, has been a hub of human civilization for centuries","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_DlqOpkXNquT4Ckqq64qnhG42EQKj6woc","object":"response","created_at":1798284395,"status":"completed","model":"smol","output":[{"id":"rs_42TVBdZZGgw1ZHoVe25Dj0jHMTIUPgKL","summary":[],"type":"reasoning","content":[{"text":"Paris, the City of Light, has been a hub of human civilization for centuries","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":124,"output_tokens":16,"total_tokens":140,"input_tokens_details":{"cached_tokens":104}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [699, 145, 148, 149, 147, 150, 145, 148, 149, 146, 148, 147, 150, 157, 148, 154, 856]
      times: [1.5097, 3.3898, 3.7869, 4.1986, 4.5504, 4.8854, 5.2133, 5.5222, 5.909, 6.2814, 6.6341, 7.0302, 7.3899, 7.7862,
        8.1663, 8.5479, 8.5487]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"input":[{"type":"message","role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_output_tokens":16,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284402,"created_at":1798284402,"id":"resp_9nxhNMM07uB1MXK2mfikvdbbhPFzKVyL","model":"smol","object":"response","output":[{"id":"rs_f2xCH2ZTHKtxBe7igUCVunuAfCzPQfD9","summary":[],"type":"reasoning","content":[{"text":"Paris, the City of Light, has been a hub of human civilization for centuries","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":124,"output_tokens":16,"total_tokens":140,"input_tokens_details":{"cached_tokens":123}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [520]
      times: [6.4729]
version: 1
