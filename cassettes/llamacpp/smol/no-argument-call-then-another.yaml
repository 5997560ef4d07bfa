interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283832,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283832,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798283833,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798283834,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798283835,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798283836,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"date"}}],"created":1798283838,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798283839,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798283840,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798283841,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798283842,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283843,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283844,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"1jQViKUM1FAG2T6MzdSHUZP2fwviNQf6","type":"function","function":{"name":"get_date","arguments":"{"}}]}}],"created":1798283870,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798283875,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"UyQe4ToXk0QoZ7xitsJsRuYA2Uj9GmhG","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798283910,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798283920,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798283921,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798283922,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798283923,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"Paris"}}]}}],"created":1798283924,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798283925,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798283926,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798283932,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283932,"id":"chatcmpl-Ucj2c8hnNJCU3ztElz2ApDEKCc1E8jBK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":75,"prompt_tokens":479,"total_tokens":554,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":470,"prompt_ms":43063.536,"prompt_per_token_ms":91.62454468085106,"prompt_per_second":10.914106078051741,"predicted_n":75,"predicted_ms":99258.277,"predicted_per_token_ms":1323.4436933333334,"predicted_per_second":0.7556044923084853}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [490, 246, 244, 243, 240, 243, 243, 243, 240, 246, 240, 241, 348, 272, 351, 273, 275, 274, 274, 276, 273, 272,
        783, 14]
      times: [44.2853, 45.339, 46.4179, 47.4395, 48.5101, 49.6081, 50.6481, 51.6726, 52.7165, 53.7303, 54.7856, 55.8565, 81.9312,
        86.7138, 121.9245, 132.4327, 133.3003, 134.1782, 135.0441, 135.7347, 136.8694, 137.7762, 143.5292, 143.5295]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_date and get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_date","arguments":"{}"},"id":"fZlUsnuiD812WW5QXuk1Ell8ttZqZiV0"},{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"7nFFV4mFBnRQWCkmtmxxO5Aa1SanEoHd"}]}}],"created":1798284026,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":479,"total_tokens":554,"prompt_tokens_details":{"cached_tokens":478}},"id":"chatcmpl-aTBJwOhgYWd4S3oNRXD0ihh6MJrKY3u1","timings":{"cache_n":478,"prompt_n":1,"prompt_ms":806.638,"prompt_per_token_ms":806.638,"prompt_per_second":1.2397134774210983,"predicted_n":75,"predicted_ms":92788.782,"predicted_per_token_ms":1237.1837600000001,"predicted_per_second":0.8082873638755168}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [935]
      times: [94.2914]
version: 1
