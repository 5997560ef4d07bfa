interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":","},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" City"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" Light"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":","},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" has"},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ab9205bfb021c7a","object":"chat.completion.chunk","created":1798226071,"model":"smol","choices":[],"usage":{"prompt_tokens":124,"total_tokens":132,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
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
      chunks: [257, 219, 215, 218, 219, 217, 220, 215, 241, 290, 14]
      times: [5.0163, 5.0165, 5.4704, 5.7796, 6.2804, 6.6356, 7.084, 7.5538, 7.8485, 7.8534, 7.8536]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-ba18d8688fc4aac8","object":"chat.completion","created":1798226079,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"Paris, the City of Light, has"},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":124,"total_tokens":132,"completion_tokens":8,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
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
      chunks: [726]
      times: [7.3582]
version: 1
