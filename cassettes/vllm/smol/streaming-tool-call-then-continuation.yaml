interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-b9ef883be884f32d","type":"function","index":0,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-97f0ac7a74137e07","object":"chat.completion.chunk","created":1798226029,"model":"smol","choices":[],"usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [257, 215, 221, 219, 218, 215, 221, 215, 216, 214, 214, 331, 272, 273, 272, 272, 274, 271, 270, 227, 291, 14]
      times: [5.3242, 5.3246, 5.6235, 6.144, 6.6159, 7.0988, 7.4254, 7.7439, 8.1314, 9.8876, 10.2878, 15.4614, 17.0839, 17.5557,
        18.0356, 18.3349, 18.618, 18.9116, 19.2826, 22.9766, 22.977, 22.9772]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a3f6d22df8a8d51a","object":"chat.completion","created":1798226052,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-9b41bc25ef16d567","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_weather.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [873]
      times: [23.504]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-b9ef883be884f32d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"chatcmpl-tool-b9ef883be884f32d"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-b854dcbfd8086a3d","object":"chat.completion","created":1798226075,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nParis is currently 18 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [756]
      times: [13.946]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-b9ef883be884f32d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"chatcmpl-tool-b9ef883be884f32d"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":"Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":" currently"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":"8"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":" Celsius"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-90b0f031fd3ff0c8","object":"chat.completion.chunk","created":1798226089,"model":"smol","choices":[],"usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [257, 215, 219, 218, 221, 215, 216, 214, 214, 217, 215, 222, 213, 213, 213, 220, 220, 213, 221, 291, 14]
      times: [8.6739, 8.6743, 9.3227, 9.7164, 10.0653, 10.4219, 10.8009, 12.3939, 12.9291, 13.3089, 13.6404, 13.9361, 14.25,
        14.6134, 15.0491, 15.4732, 15.8531, 16.3038, 17.6475, 17.6479, 17.6481]
version: 1
...
