interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" add"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"9"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b607ca22f8aa6b6e","object":"chat.completion.chunk","created":1798226063,"model":"smol","choices":[],"usage":{"prompt_tokens":120,"total_tokens":145,"completion_tokens":25,"completion_tokens_details":{"reasoning_tokens":12}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [257, 215, 219, 217, 218, 215, 215, 215, 218, 215, 215, 215, 216, 214, 214, 215, 219, 215, 213, 213, 213, 213,
        221, 292, 14]
      times: [9.5764, 9.5767, 9.8715, 10.2129, 10.5529, 10.878, 11.1891, 11.5252, 11.8853, 12.2032, 13.3057, 13.7597, 14.069,
        15.8431, 16.1375, 17.4299, 17.9739, 18.4493, 18.7763, 19.0372, 19.3584, 19.6834, 19.9532, 19.9534, 19.9535]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"chat_template_kwargs":{"enable_thinking":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-924b6ef15f28c941","object":"chat.completion","created":1798226083,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is 21.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to add 12 and 9.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":120,"total_tokens":145,"completion_tokens":25,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":12}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [741]
      times: [14.878]
version: 1
