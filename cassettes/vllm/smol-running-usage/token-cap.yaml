interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"stream":true,"stream_options":{"include_usage":true},"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":124,"total_tokens":124,"completion_tokens":0,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":125,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":1}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":126,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":2}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":127,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":3}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" City"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":128,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":4}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":129,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":5}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" Light"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":130,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":131,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":7}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" has"},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null}],"usage":{"prompt_tokens":124,"total_tokens":132,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-b68f86586fe9499e","object":"chat.completion.chunk","created":1798226453,"model":"smol-running-usage","choices":[],"usage":{"prompt_tokens":124,"total_tokens":132,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation. The server ran with --enable-force-include-usage, which puts running totals on every
          frame.
      turn: 1
      streamed: true
      ending: complete
      chunks: [393, 355, 351, 354, 355, 353, 356, 351, 377, 304, 14]
      times: [8.8019, 8.8019, 9.0334, 9.3686, 9.6095, 9.8533, 10.1893, 10.4253, 10.6647, 10.6648, 10.6648]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-980832b2665130f9","object":"chat.completion","created":1798226464,"model":"smol-running-usage","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"Paris, the City of Light, has"},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":124,"total_tokens":132,"completion_tokens":8,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation. The server ran with --enable-force-include-usage, which puts running totals on every
          frame.
      turn: 1
      streamed: false
      ending: complete
      chunks: [740]
      times: [7.0858]
version: 1
