interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"system","content":"You are a geography teacher.\nAnswer in one sentence. "},{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" France"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":" Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bfa7c255b9d9c5d6","object":"chat.completion.chunk","created":1798226033,"model":"smol","choices":[],"usage":{"prompt_tokens":125,"total_tokens":146,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      times: [16.7568, 16.7571, 17.0958, 17.6477, 18.0038, 18.2986, 18.6232, 18.9286, 20.5238, 20.8354, 21.1914, 22.583, 22.9269,
        23.2066, 23.5236, 23.8159, 24.5851, 24.9966, 25.3551, 25.3577, 25.3578]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"system","content":"You are a geography teacher.\nAnswer in one sentence. "},{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-b569a75857916acc","object":"chat.completion","created":1798226058,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Paris.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of France.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":125,"total_tokens":146,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      times: [13.1509]
version: 1
