interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Peru?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" Peru"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":" Lima"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b17d35da511301e8","object":"chat.completion.chunk","created":1798226146,"model":"smol","choices":[],"usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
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
      chunks: [257, 215, 219, 217, 221, 218, 222, 217, 219, 215, 216, 214, 214, 215, 219, 215, 217, 213, 221, 292, 14]
      times: [14.617, 14.6171, 14.758, 14.8914, 15.0165, 15.1332, 15.2603, 15.3875, 15.5052, 15.7193, 15.8474, 16.57, 16.6924,
        16.8209, 16.9518, 17.0894, 17.2075, 17.3333, 17.5201, 17.5202, 17.5202]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Peru?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-8d79d0f47ddf1f1b","object":"chat.completion","created":1798226163,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Lima.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of Peru.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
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
      chunks: [757]
      times: [4.7544]
version: 1
