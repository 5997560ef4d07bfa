interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" France"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":" Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-902128f911ad82e4","object":"chat.completion.chunk","created":1798225779,"model":"smol","choices":[],"usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [257, 215, 219, 217, 221, 218, 222, 217, 221, 215, 216, 214, 214, 215, 219, 215, 218, 213, 221, 292, 14]
      times: [4.6993, 4.6993, 4.9766, 5.3614, 5.6257, 5.8897, 6.2497, 6.5311, 6.8458, 7.171, 7.4697, 8.6218, 8.9202, 9.3574,
        9.7218, 10.0858, 10.4658, 10.7448, 11.0486, 11.0514, 11.0515]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-97b00157afc0e1f7","object":"chat.completion","created":1798225790,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Paris.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of France.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [760]
      times: [19.5645]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"\n\nThe answer is Paris.","reasoning":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" Spain"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":" Madrid"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-956ae35c6fa0c9cb","object":"chat.completion.chunk","created":1798225810,"model":"smol","choices":[],"usage":{"prompt_tokens":161,"total_tokens":182,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [257, 215, 219, 217, 221, 218, 222, 217, 220, 215, 216, 214, 214, 215, 219, 215, 219, 213, 221, 292, 14]
      times: [35.6406, 35.6406, 36.084, 36.398, 37.7174, 38.0522, 38.42, 38.9359, 39.295, 39.6957, 40.1882, 41.7243, 42.5826,
        42.9758, 43.3003, 43.6597, 44.006, 44.3083, 44.6719, 44.6723, 44.6725]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"\n\nThe answer is Paris.","reasoning":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-891fbba6d0880963","object":"chat.completion","created":1798225854,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Madrid.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of Spain.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":161,"total_tokens":182,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [760]
      times: [39.8162]
version: 1
