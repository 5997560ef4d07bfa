interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":424,"total_tokens":424,"completion_tokens":0,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":425,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":1}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":426,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":2}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":427,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":3}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":428,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":4}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":429,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":5}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":430,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":431,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":7}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":432,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":436,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":437,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a4eb83d4797f23cd","type":"function","index":0,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":451,"completion_tokens":27,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":455,"completion_tokens":31,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":456,"completion_tokens":32,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":457,"completion_tokens":33,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":458,"completion_tokens":34,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":459,"completion_tokens":35,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":460,"completion_tokens":36,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":461,"completion_tokens":37,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}],"usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"completion_tokens_details":{"reasoning_tokens":8}}}

        data: {"id":"chatcmpl-bd8b5edee2a9f729","object":"chat.completion.chunk","created":1798226426,"model":"smol-running-usage","choices":[],"usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [393, 351, 357, 355, 354, 351, 357, 351, 352, 351, 351, 468, 409, 410, 409, 409, 411, 408, 407, 364, 305, 14]
      times: [4.9815, 4.9817, 5.3248, 5.6819, 5.9368, 6.2046, 6.794, 7.0984, 7.3618, 8.8913, 9.1709, 14.0015, 15.319, 15.7656,
        16.1163, 16.4146, 16.9497, 17.2706, 17.5192, 20.3657, 20.3659, 20.3661]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-8f4434d3e9e0c0b8","object":"chat.completion","created":1798226446,"model":"smol-running-usage","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-b9e952e17dc1567c","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_weather.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [887]
      times: [21.2869]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-a4eb83d4797f23cd","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"chatcmpl-tool-a4eb83d4797f23cd"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-bdf79fe1e5e57e93","object":"chat.completion","created":1798226468,"model":"smol-running-usage","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nParis is currently 18 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation. The server ran with --enable-force-include-usage, which puts running totals on every
          frame.
      turn: 2
      streamed: false
      ending: complete
      chunks: [770]
      times: [10.4721]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-a4eb83d4797f23cd","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"chatcmpl-tool-a4eb83d4797f23cd"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol-running-usage"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":503,"total_tokens":503,"completion_tokens":0,"completion_tokens_details":{"reasoning_tokens":0}},"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":504,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":1}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":505,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":2}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":506,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":3}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":507,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":4}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":508,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":5}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":509,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":513,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":514,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":515,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":516,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" currently"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":517,"completion_tokens":14,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":518,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":519,"completion_tokens":16,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"8"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":520,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":521,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":" Celsius"},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":522,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":523,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}],"usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":6}}}

        data: {"id":"chatcmpl-89670875730a3a23","object":"chat.completion.chunk","created":1798226478,"model":"smol-running-usage","choices":[],"usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol-running-usage
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation. The server ran with --enable-force-include-usage, which puts running totals on every
          frame.
      turn: 2
      streamed: true
      ending: complete
      chunks: [393, 351, 355, 354, 357, 351, 352, 351, 351, 354, 352, 359, 350, 350, 350, 357, 357, 350, 358, 305, 14]
      times: [1.1233, 1.1234, 1.2565, 1.454, 1.5777, 1.8123, 1.9482, 2.6646, 2.8895, 3.0368, 3.1885, 3.3137, 3.4463, 3.6115,
        3.7329, 3.8553, 3.9838, 4.1426, 4.3605, 4.3605, 4.3606]
version: 1
...
