interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","index":0,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Rome"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8fd5ae2ce07ff770","object":"chat.completion.chunk","created":1798225614,"model":"smol","choices":[],"usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [257, 215, 221, 219, 218, 215, 221, 215, 216, 214, 214, 331, 272, 273, 272, 272, 273, 271, 270, 227, 291, 14]
      times: [3.2483, 3.2528, 3.5668, 3.8938, 4.2348, 4.378, 4.6282, 4.8777, 5.033, 5.6385, 5.881, 8.9451, 9.5581, 9.7099,
        9.8671, 10.0958, 10.26, 10.4696, 10.6164, 12.1738, 12.1739, 12.174]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-b9b5ac875ef3a120","object":"chat.completion","created":1798225626,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-9960bebdd00852f1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [872]
      times: [21.4624]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":"Rome"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":" currently"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":"4"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":" Celsius"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-893bbb82ec734d9b","object":"chat.completion.chunk","created":1798225648,"model":"smol","choices":[],"usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [257, 215, 219, 218, 221, 215, 216, 214, 214, 216, 215, 222, 213, 213, 213, 220, 220, 213, 221, 291, 14]
      times: [10.4784, 10.4785, 10.7883, 11.245, 11.6407, 12.0415, 12.4213, 14.0216, 14.3368, 14.6655, 15.0798, 15.4933, 15.7649,
        16.1455, 16.6169, 16.9705, 17.3032, 17.6824, 18.1469, 18.1507, 18.151]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-bdc8519e73de7170","object":"chat.completion","created":1798225666,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [755]
      times: [9.3631]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-af49a3d18e36a82e","object":"chat.completion","created":1798225675,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":487,"total_tokens":508,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:none
      ending: complete
      chunks: [755]
      times: [10.9496]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a42fb86822a55c89","object":"chat.completion","created":1798225686,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning
      ending: complete
      chunks: [755]
      times: [17.3087]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-83a37ddc60712b00","object":"chat.completion","created":1798225704,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning_content
      ending: complete
      chunks: [755]
      times: [18.2082]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"7a75368e4","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"7a75368e4"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-9022a19461c8bb44","object":"chat.completion","created":1798225722,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":487,"total_tokens":508,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:none
      ending: complete
      chunks: [755]
      times: [10.7974]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"7a75368e4","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"7a75368e4"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-bccba86f17d3d920","object":"chat.completion","created":1798225733,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":503,"total_tokens":524,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:reasoning
      ending: complete
      chunks: [755]
      times: [17.9068]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"},{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","reasoning":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"math"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-9aecedf076fc2e1b","type":"function","index":0,"function":{"name":"get_math"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"operation"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" +"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" 6"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-801cac7ea647aa2e","object":"chat.completion.chunk","created":1798225751,"model":"smol","choices":[],"usage":{"prompt_tokens":546,"total_tokens":593,"completion_tokens":47,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [257, 215, 221, 219, 218, 215, 218, 215, 216, 214, 214, 328, 272, 278, 272, 272, 270, 271, 271, 271, 270, 227,
        291, 14]
      times: [4.107, 4.1071, 4.4785, 4.8656, 5.1345, 5.5415, 5.8007, 6.1934, 6.4777, 7.7479, 8.1507, 13.7425, 14.9539, 15.2137,
        15.4617, 15.8297, 16.1738, 16.5498, 17.3499, 17.6018, 17.8578, 20.6664, 20.6667, 20.667]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-bd5b7d557b65315f","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"chatcmpl-tool-bd5b7d557b65315f"},{"role":"assistant","content":"\n\nRome is currently 24 degrees Celsius.","reasoning":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-9eae21ec262fd5cb","object":"chat.completion","created":1798225771,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-b43637b221d2169a","type":"function","function":{"name":"get_math","arguments":"{\"operation\": \"2 + 6\"}"}}],"reasoning":"I should call get_math.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":546,"total_tokens":593,"completion_tokens":47,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [872]
      times: [25.9523]
version: 1
