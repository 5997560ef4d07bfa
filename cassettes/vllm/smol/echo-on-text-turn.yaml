interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" add"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"8"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"5"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"3"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2a7b79489afc29d","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[],"usage":{"prompt_tokens":119,"total_tokens":143,"completion_tokens":24,"completion_tokens_details":{"reasoning_tokens":11}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [257, 215, 219, 217, 218, 215, 215, 218, 215, 215, 215, 216, 214, 214, 215, 219, 215, 213, 213, 213, 213, 221,
        292, 14]
      times: [20.9473, 20.9474, 21.456, 22.532, 22.8153, 23.2222, 23.5855, 23.9711, 24.3399, 24.746, 25.2237, 25.6407, 27.0277,
        27.4551, 27.9416, 28.3634, 28.6907, 28.9948, 29.3351, 29.7023, 30.0985, 30.3908, 30.3908, 30.3908]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a98196c62ff56ee0","object":"chat.completion","created":1798225657,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is 13.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to add 8 and 5.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":119,"total_tokens":143,"completion_tokens":24,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":11}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [740]
      times: [20.3654]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"},{"role":"assistant","content":"\n\nThe answer is 13.","reasoning":"I need to add 8 and 5.\n"},{"role":"user","content":"What is that plus 4?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" add"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"8"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"4"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-ba49d0d38bc51fb5","object":"chat.completion.chunk","created":1798225677,"model":"smol","choices":[],"usage":{"prompt_tokens":164,"total_tokens":188,"completion_tokens":24,"completion_tokens_details":{"reasoning_tokens":11}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [257, 215, 219, 217, 218, 215, 215, 218, 215, 215, 215, 216, 214, 214, 215, 219, 215, 213, 213, 213, 213, 221,
        292, 14]
      times: [9.8159, 9.8196, 10.1765, 10.5292, 10.9595, 11.3649, 11.653, 11.929, 12.2556, 12.6776, 13.0414, 13.4723, 14.9532,
        15.2646, 15.6367, 15.9599, 16.2511, 16.5139, 16.8075, 17.1121, 18.4962, 18.8606, 18.8608, 18.8609]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"},{"role":"assistant","content":"\n\nThe answer is 13.","reasoning":"I need to add 8 and 5.\n"},{"role":"user","content":"What is that plus 4?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-ab47637b9579b6fd","object":"chat.completion","created":1798225696,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is 12.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to add 8 and 4.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":164,"total_tokens":188,"completion_tokens":24,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":11}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [740]
      times: [16.1511]
version: 1
