interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 5 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"auto","stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" add"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b4f8b85ab9dce45f","object":"chat.completion.chunk","created":1798226086,"model":"smol","choices":[],"usage":{"prompt_tokens":418,"total_tokens":437,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: tool-choice-auto
      fingerprint: 1c508a35d593ed0b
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
      chunks: [257, 215, 221, 219, 218, 215, 216, 214, 214, 215, 219, 215, 213, 213, 213, 213, 221, 291, 14]
      times: [3.3148, 3.3148, 3.7479, 4.1981, 4.5836, 4.9319, 5.225, 6.6405, 7.1369, 7.5062, 7.8147, 8.216, 8.5401, 8.8602,
        9.1957, 9.5121, 10.0296, 10.0334, 10.0335]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 5 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"auto","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-912765e6690b478e","object":"chat.completion","created":1798226097,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe result is 11.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I should call add.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":418,"total_tokens":437,"completion_tokens":19,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: tool-choice-auto
      fingerprint: 1c508a35d593ed0b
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
      chunks: [735]
      times: [8.9278]
version: 1
