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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282163,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282163,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282164,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282164,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282165,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282165,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798282165,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282166,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282166,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"LJzj3E3LwvbmcthR5ZelpMKXlNXYt4Ra","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798282197,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282199,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798282199,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282200,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282200,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798282201,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282201,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282202,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798282206,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282206,"id":"chatcmpl-dUKTGE35HT5MSipvxx05X5RLCNBKQWkC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":477,"total_tokens":521,"prompt_tokens_details":{"cached_tokens":466}},"timings":{"cache_n":466,"prompt_n":11,"prompt_ms":1647.519,"prompt_per_token_ms":149.77445454545455,"prompt_per_second":6.676706004604499,"predicted_n":44,"predicted_ms":42779.826,"predicted_per_token_ms":972.2687727272728,"predicted_per_second":1.0285221823950383}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 276, 273, 272, 784, 14]
      times: [3.2653, 3.6555, 4.0389, 4.4194, 4.8515, 5.2609, 5.6579, 6.1608, 36.5643, 38.6241, 39.2401, 39.8814, 40.3309,
        40.7921, 41.252, 41.8514, 46.0447, 46.0449]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"sXZqN8BvRCaTbarLdRrZeRwlxwzormLZ"}]}}],"created":1798282237,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":477,"total_tokens":521,"prompt_tokens_details":{"cached_tokens":476}},"id":"chatcmpl-IcAPpxz0CqAeIT5bLqaxfmYSCZGCNiQn","timings":{"cache_n":476,"prompt_n":1,"prompt_ms":789.865,"prompt_per_token_ms":789.865,"prompt_per_second":1.2660391332696093,"predicted_n":44,"predicted_ms":29643.823,"predicted_per_token_ms":673.72325,"predicted_per_second":1.4842889866128266}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-named
      fingerprint: 7052c465bad84865
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [805]
      times: [30.9734]
version: 1
