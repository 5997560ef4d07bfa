interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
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
        data: {"type":"message_start","message":{"id":"msg_2f0641ae73d5a2b8f08c050e","type":"message","role":"assistant","model":"smol","content":[],"usage":{"input_tokens":16,"output_tokens":0}}}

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

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":124,"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: ollama
      protocol: messages
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [211, 125, 128, 124, 127, 128, 126, 129, 124, 127, 73, 137, 51]
      times: [0.9675, 0.9678, 0.9683, 1.0809, 17.8894, 18.234, 18.5327, 18.8547, 19.1781, 19.5002, 19.5029, 19.5031, 19.5033]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"max_tokens":8,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_06491353c67f399a4a3e6118","type":"message","role":"assistant","model":"smol","content":[{"type":"thinking","thinking":"Paris, the City of Light, has"}],"stop_reason":"max_tokens","usage":{"input_tokens":124,"output_tokens":8}}
    conformance:
      format: 1
      provider: ollama
      protocol: messages
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [238]
      times: [2.9006]
version: 1
