interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"date"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a28079f46983af29","type":"function","index":0,"function":{"name":"get_date"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"year"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" 2"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"4"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-9169e3e6f282912c","type":"function","index":1,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"Paris"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8bb6ebdd74755e08","object":"chat.completion.chunk","created":1798225801,"model":"smol","choices":[],"usage":{"prompt_tokens":479,"total_tokens":561,"completion_tokens":82,"completion_tokens_details":{"reasoning_tokens":12}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [257, 215, 221, 219, 218, 215, 218, 218, 218, 215, 221, 215, 216, 214, 214, 328, 272, 273, 272, 271, 270, 270,
        270, 270, 331, 272, 273, 272, 272, 274, 271, 270, 227, 292, 14]
      times: [11.9192, 11.9192, 12.3819, 12.6963, 13.0139, 13.4339, 13.8338, 14.1838, 14.6224, 15.0928, 15.5978, 16.029, 16.4565,
        18.3801, 18.825, 24.8663, 26.3225, 26.7524, 27.1886, 28.2267, 28.5588, 28.9546, 29.2319, 29.6764, 38.162, 39.8207,
        40.1877, 40.6461, 41.0177, 41.2819, 41.7581, 42.1926, 45.0186, 45.0186, 45.0186]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-99ef6a41e6ae6fa7","object":"chat.completion","created":1798225846,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-b1fbfc9118a086d3","type":"function","function":{"name":"get_date","arguments":"{\"year\": 2024}"}},{"id":"chatcmpl-tool-b269e9aa5f4f6e59","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_date and get_weather.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":479,"total_tokens":561,"completion_tokens":82,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":12}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [1007]
      times: [41.0382]
version: 1
