interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":118,"total_tokens":118,"completion_tokens":0,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":119,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":1}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":120,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":2}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":121,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":3}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":122,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":4}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":123,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":5}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":124,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":125,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":7}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" France"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":126,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":127,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":9}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":128,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":132,"completion_tokens":14,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":133,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":134,"completion_tokens":16,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":135,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":136,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":137,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":138,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}],"usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-9c31683b5ecbd778","object":"chat.completion.chunk","created":1798226412,"model":"smol-running-usage","choices":[],"usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      chunks: [393, 351, 355, 353, 357, 354, 358, 353, 357, 351, 354, 352, 352, 353, 357, 353, 356, 351, 359, 306, 14]
      times: [0.9308, 0.9309, 1.0711, 1.3386, 1.6962, 1.8352, 1.9721, 2.2568, 2.518, 2.6575, 2.7842, 3.6594, 3.9539, 4.2365,
        4.3782, 4.5093, 4.6485, 4.9169, 5.0673, 5.0681, 5.0683]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a7a9616ff5ae0b05","object":"chat.completion","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Paris.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of France.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":118,"total_tokens":139,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      chunks: [774]
      times: [9.3894]
version: 1
