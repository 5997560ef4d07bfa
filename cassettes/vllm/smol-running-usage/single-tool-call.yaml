interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Zürich? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":426,"total_tokens":426,"completion_tokens":0,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":427,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":1}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":428,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":2}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":429,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":3}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":430,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":4}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":431,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":5}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":432,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":433,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":7}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":434,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":438,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":439,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-ac6e66e49a831b5e","type":"function","index":0,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":453,"completion_tokens":27,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":457,"completion_tokens":31,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":458,"completion_tokens":32,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":459,"completion_tokens":33,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":460,"completion_tokens":34,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":461,"completion_tokens":35,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"ü"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":462,"completion_tokens":36,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"rich"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":463,"completion_tokens":37,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":464,"completion_tokens":38,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":465,"completion_tokens":39,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}],"usage":{"prompt_tokens":426,"total_tokens":472,"completion_tokens":46,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-93049c377aa07852","object":"chat.completion.chunk","created":1798226417,"model":"smol-running-usage","choices":[],"usage":{"prompt_tokens":426,"total_tokens":472,"completion_tokens":46,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: single-tool-call
      fingerprint: 198784940d6a14c2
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
      chunks: [393, 351, 357, 355, 354, 351, 357, 351, 352, 351, 351, 468, 409, 410, 409, 409, 407, 408, 410, 408, 407, 364,
        305, 14]
      times: [11.9991, 11.9992, 12.3229, 12.6187, 13.178, 13.5098, 13.8214, 14.3782, 14.7215, 16.1906, 16.4949, 21.2674, 22.6936,
        23.0221, 23.3983, 23.6503, 23.8983, 24.2592, 24.7155, 25.1622, 25.5128, 27.7363, 27.7364, 27.7366]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Zürich? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-ac794f96979b4f8c","object":"chat.completion","created":1798226444,"model":"smol-running-usage","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-8f537d8d09e0c17c","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Zürich\"}"}}],"reasoning":"I should call get_weather.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":426,"total_tokens":472,"completion_tokens":46,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: single-tool-call
      fingerprint: 198784940d6a14c2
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
      chunks: [889]
      times: [16.4283]
version: 1
