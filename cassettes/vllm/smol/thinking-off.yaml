interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":" +"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":"9"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":" ="},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99e6316bc99bb327","object":"chat.completion.chunk","created":1798226048,"model":"smol","choices":[],"usage":{"prompt_tokens":125,"total_tokens":136,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [257, 213, 213, 214, 213, 213, 214, 213, 213, 213, 213, 221, 291, 14]
      times: [5.284, 5.285, 5.5939, 5.9501, 6.2305, 6.6092, 7.0017, 7.3441, 7.6855, 7.9651, 8.2834, 8.5747, 8.58, 8.5802]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"chat_template_kwargs":{"enable_thinking":false},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-aac5d33ccdb37cc4","object":"chat.completion","created":1798226057,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"12 + 9 = 21.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":125,"total_tokens":136,"completion_tokens":11,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [708]
      times: [6.3924]
version: 1
