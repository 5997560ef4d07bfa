interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":121,"total_tokens":121,"completion_tokens":0,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":122,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":1}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":123,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":2}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":124,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":3}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" add"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":125,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":4}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":126,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":5}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":127,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"7"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":128,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":7}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":129,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":130,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":9}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":131,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":10}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"5"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":132,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":11}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":133,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":12}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":134,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":138,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":139,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":140,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":141,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":142,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":143,"completion_tokens":22,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"4"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":144,"completion_tokens":23,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":145,"completion_tokens":24,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":146,"completion_tokens":25,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}],"usage":{"prompt_tokens":121,"total_tokens":147,"completion_tokens":26,"completion_tokens_details":{"reasoning_tokens":13}}}

        data: {"id":"chatcmpl-b2a70815cd7b7860","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[],"usage":{"prompt_tokens":121,"total_tokens":147,"completion_tokens":26,"completion_tokens_details":{"reasoning_tokens":13}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [393, 351, 355, 353, 354, 351, 351, 351, 354, 351, 353, 353, 353, 354, 352, 352, 353, 357, 353, 351, 351, 351,
        351, 359, 306, 14]
      times: [2.3983, 2.4004, 2.7349, 3.0873, 3.4341, 3.7266, 4.1428, 4.4672, 4.7944, 5.3621, 5.719, 6.0894, 6.4062, 6.7608,
        8.4307, 8.774, 9.1105, 9.3839, 11.9992, 12.3229, 12.6188, 13.178, 13.5098, 13.8191, 13.8193, 13.8194]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-86adf4e5afee21de","object":"chat.completion","created":1798226430,"model":"smol-running-usage","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is 42.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to add 17 and 25.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":121,"total_tokens":147,"completion_tokens":26,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":13}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [756]
      times: [22.5958]
version: 1
