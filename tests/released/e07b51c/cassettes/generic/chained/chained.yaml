interactions:
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":"Oslo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" →"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" its"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" weather."},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_1_1","type":"function","function":{"name":"get_weather","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city\":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Oslo\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[],"usage":{"prompt_tokens":41,"completion_tokens":24,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":7},"completion_tokens_details":{"reasoning_tokens":12}}}

        data: [DONE]

    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 1
      streamed: true
      ending: complete
      chunks: [2262]
      times: [0.1407]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-simulated","object":"chat.completion","created":1,"model":"simulated","choices":[{"index":0,"message":{"role":"assistant","content":null,"reasoning_content":"Oslo → its weather.\n","tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},"finish_reason":"tool_calls"}],"system_fingerprint":null,"usage":{"prompt_tokens":41,"completion_tokens":24,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":7},"completion_tokens_details":{"reasoning_tokens":12}}}
    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 1
      streamed: false
      ending: complete
      chunks: [543]
      times: [0.0041]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":"Oslo → its weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_1_1"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" −3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" °C."},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":25,"total_tokens":107,"prompt_tokens_details":{"cached_tokens":14}}}

        data: [DONE]

    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 2
      streamed: true
      ending: complete
      chunks: [1275]
      times: [0.0078]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":"Oslo → its weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_1_1"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-simulated","object":"chat.completion","created":1,"model":"simulated","choices":[{"index":0,"message":{"role":"assistant","content":"It is −3 °C."},"finish_reason":"stop"}],"system_fingerprint":null,"usage":{"prompt_tokens":82,"completion_tokens":25,"total_tokens":107,"prompt_tokens_details":{"cached_tokens":14}}}
    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 2
      streamed: false
      ending: complete
      chunks: [334]
      times: [0.0222]
version: 1
