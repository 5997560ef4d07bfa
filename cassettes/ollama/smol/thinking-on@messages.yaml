interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1152,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"thinking":{"type":"enabled","budget_tokens":1024},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_cf64336d3784890b081e65fd","type":"message","role":"assistant","model":"smol","content":[],"usage":{"input_tokens":4,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"I"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" need"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" to"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" add"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"1"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"2"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"9"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"\n"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"The"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" answer"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"2"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"1"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":120,"output_tokens":25}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: ollama
      protocol: messages
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [210, 125, 124, 128, 126, 127, 124, 124, 124, 127, 124, 124, 124, 125, 73, 117, 118, 122, 118, 116, 116, 116,
        116, 73, 136, 51]
      times: [1.166, 1.1661, 1.1662, 1.4604, 1.8039, 2.0342, 11.3151, 11.6199, 11.9271, 12.1923, 12.4482, 24.8753, 25.1639,
        25.4567, 26.9698, 26.9699, 26.97, 27.2133, 27.4596, 27.6996, 28.016, 28.3022, 28.5995, 28.9085, 28.9086, 28.9086]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1152,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"thinking":{"type":"enabled","budget_tokens":1024},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_f28ca8a2acc5ad583de6a704","type":"message","role":"assistant","model":"smol","content":[{"type":"thinking","thinking":"I need to add 12 and 9.\n"},{"type":"text","text":"The answer is 21."}],"stop_reason":"end_turn","usage":{"input_tokens":120,"output_tokens":25}}
    conformance:
      format: 1
      provider: ollama
      protocol: messages
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [276]
      times: [8.2599]
version: 1
