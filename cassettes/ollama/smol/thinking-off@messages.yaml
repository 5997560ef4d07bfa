interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"thinking":{"type":"disabled"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c0d03097fa78c30ddef8a1d7","type":"message","role":"assistant","model":"smol","content":[],"usage":{"input_tokens":4,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" +"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ="}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":125,"output_tokens":11}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: ollama
      protocol: messages
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [210, 117, 116, 116, 117, 116, 116, 117, 116, 116, 116, 116, 73, 136, 51]
      times: [24.7473, 24.7474, 24.7475, 24.9818, 25.239, 25.4774, 25.7342, 25.9917, 26.2453, 26.4962, 26.7413, 26.9922, 27.2466,
        27.2467, 27.2467]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"thinking":{"type":"disabled"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_29617cbcca92be052a97163d","type":"message","role":"assistant","model":"smol","content":[{"type":"text","text":"12 + 9 = 21."}],"stop_reason":"end_turn","usage":{"input_tokens":125,"output_tokens":11}}
    conformance:
      format: 1
      provider: ollama
      protocol: messages
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [212]
      times: [7.1828]
version: 1
