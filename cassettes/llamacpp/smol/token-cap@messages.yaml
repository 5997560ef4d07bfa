interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"max_tokens":8,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-4lczrzZr6YqlmpPlt9A39FvkhMzoTemD","type":"message","role":"assistant","content":[],"model":"smol","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":104,"input_tokens":20,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Paris"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" the"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" City"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" of"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" Light"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" has"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":""}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: llamacpp
      protocol: messages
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
      chunks: [547, 124, 127, 128, 126, 129, 124, 127, 388]
      times: [2.206, 2.4482, 2.6781, 2.9152, 3.1539, 3.3841, 3.6179, 3.8448, 3.8456]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"max_tokens":8,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"id":"chatcmpl-ePPTPkUWBp9yy2n1kYDhnJ4xYMdyEQWm","type":"message","role":"assistant","content":[{"type":"thinking","thinking":"Paris, the City of Light, has","signature":""}],"model":"smol","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":123,"input_tokens":1,"output_tokens":8}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: messages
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
      chunks: [314]
      times: [2.2094]
version: 1
