interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" search"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-b95ab8073f5a5af6","type":"function","index":0,"function":{"name":"search"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Ad"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"a"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" Qu"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"ill"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-92497244cb61e03a","object":"chat.completion.chunk","created":1798225626,"model":"smol","choices":[],"usage":{"prompt_tokens":489,"total_tokens":532,"completion_tokens":43,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [257, 215, 221, 219, 221, 215, 216, 214, 214, 326, 272, 273, 272, 272, 271, 270, 272, 272, 271, 270, 227, 291,
        14]
      times: [3.3121, 3.3126, 4.0952, 4.517, 4.9403, 5.56, 6.1514, 7.7352, 8.1654, 12.6479, 13.9496, 14.3507, 14.6446, 14.9736,
        15.3773, 15.6573, 16.0691, 16.3606, 16.7271, 17.0694, 19.5936, 19.5939, 19.5941]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a1afd065b81b46ed","object":"chat.completion","created":1798225646,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-97bbd22d197373fc","type":"function","function":{"name":"search","arguments":"{\"city\": \"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":489,"total_tokens":532,"completion_tokens":43,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [867]
      times: [20.0236]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-b95ab8073f5a5af6","type":"function","function":{"name":"search","arguments":"{\"city\": \"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"chatcmpl-tool-b95ab8073f5a5af6"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a01e5084f8e5497c","type":"function","index":0,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e0b85d5288633e5","object":"chat.completion.chunk","created":1798225666,"model":"smol","choices":[],"usage":{"prompt_tokens":580,"total_tokens":625,"completion_tokens":45,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [257, 215, 221, 219, 218, 215, 221, 215, 216, 214, 214, 331, 272, 273, 272, 272, 271, 271, 271, 270, 227, 291,
        14]
      times: [10.8224, 10.8281, 11.1386, 12.1136, 12.4415, 12.8215, 13.3572, 13.7284, 14.1798, 15.7976, 16.25, 22.0975, 23.3937,
        23.8176, 24.1815, 24.6124, 24.9134, 25.2995, 25.6635, 26.0933, 28.2492, 28.2494, 28.2502]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-b95ab8073f5a5af6","type":"function","function":{"name":"search","arguments":"{\"city\": \"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"chatcmpl-tool-b95ab8073f5a5af6"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-b279d2f56fa35436","object":"chat.completion","created":1798225694,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-b97b082f3f641312","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning":"I should call get_weather.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":580,"total_tokens":625,"completion_tokens":45,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [872]
      times: [19.7737]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-b95ab8073f5a5af6","type":"function","function":{"name":"search","arguments":"{\"city\": \"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"chatcmpl-tool-b95ab8073f5a5af6"},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-a01e5084f8e5497c","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"chatcmpl-tool-a01e5084f8e5497c"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" temperature"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" Oslo"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" -"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":"3"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" degrees"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":" Celsius"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-bb6db06de286dd37","object":"chat.completion.chunk","created":1798225714,"model":"smol","choices":[],"usage":{"prompt_tokens":659,"total_tokens":681,"completion_tokens":22,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [257, 215, 219, 218, 221, 215, 216, 214, 214, 215, 224, 215, 217, 215, 214, 213, 220, 220, 213, 221, 291, 14]
      times: [9.7902, 9.7905, 10.1259, 11.4285, 11.8478, 12.3493, 12.7676, 14.027, 14.383, 14.6754, 14.9747, 15.2639, 15.5606,
        16.0038, 16.3025, 16.6917, 17.0666, 17.5364, 17.8156, 18.2523, 18.2542, 18.2552]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-b95ab8073f5a5af6","type":"function","function":{"name":"search","arguments":"{\"city\": \"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"chatcmpl-tool-b95ab8073f5a5af6"},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-a01e5084f8e5497c","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"chatcmpl-tool-a01e5084f8e5497c"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-81fdf7ecb9d16525","object":"chat.completion","created":1798225732,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe temperature in Oslo is -3 degrees Celsius.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":659,"total_tokens":681,"completion_tokens":22,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [764]
      times: [10.5572]
version: 1
