interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225424,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0au5HPMT49STFcVP7GT5zYMCfYz9LswM","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225426,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225427,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225427,"id":"chatcmpl-tqedcJFZqy0BEFUVqz3qaNTrfqwwzHbM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":477,"total_tokens":521,"prompt_tokens_details":{"cached_tokens":466}},"timings":{"cache_n":466,"prompt_n":11,"prompt_ms":666.667,"prompt_per_token_ms":60.60609090909091,"prompt_per_second":16.499991750004124,"predicted_n":44,"predicted_ms":3564.384,"predicted_per_token_ms":81.00872727272727,"predicted_per_second":12.344348981478987}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-named
      fingerprint: 7052c465bad84865
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 276, 273, 272, 782, 14]
      times: [3.0237, 3.1164, 3.2067, 3.2979, 3.3881, 3.488, 3.584, 3.6776, 5.1897, 5.4777, 5.5605, 5.6287, 5.6963, 5.7658,
        5.8371, 5.931, 6.5859, 6.586]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"bbuu9FRu6b6AAEtO17j8uAKLCAZRRw6y"}]}}],"created":1798225440,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":477,"total_tokens":521,"prompt_tokens_details":{"cached_tokens":476}},"id":"chatcmpl-2UXC7CiUvykgcJUjlJTD4sgLLIPxbxfI","timings":{"cache_n":476,"prompt_n":1,"prompt_ms":64.139,"prompt_per_token_ms":64.139,"prompt_per_second":15.591137997162415,"predicted_n":44,"predicted_ms":3209.356,"predicted_per_token_ms":72.9399090909091,"predicted_per_second":13.70991563416461}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-named
      fingerprint: 7052c465bad84865
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [808]
      times: [13.1089]
version: 1
