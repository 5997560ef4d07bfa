interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 5 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"auto","stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798284125,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798284125,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798284126,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798284127,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798284128,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798284129,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798284129,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798284136,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" result"}}],"created":1798284137,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798284138,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798284139,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798284140,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798284141,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798284142,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798284143,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284143,"id":"chatcmpl-N9eSsTx0Ck07GPYLN6Ze086x1YS2MRFb","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":418,"total_tokens":437,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":412,"prompt_ms":27945.263,"prompt_per_token_ms":67.82830825242718,"prompt_per_second":14.743106908673575,"predicted_n":19,"predicted_ms":17706.618,"predicted_per_token_ms":931.9272631578947,"predicted_per_second":1.0730451179327414}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-auto
      fingerprint: 1c508a35d593ed0b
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
      chunks: [490, 246, 244, 243, 240, 241, 232, 236, 232, 230, 230, 230, 230, 776, 14]
      times: [28.8809, 29.956, 30.7866, 31.5954, 32.415, 33.2306, 39.4628, 40.7494, 41.7309, 42.5493, 43.3946, 44.4428, 45.4325,
        46.5833, 46.5837]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 5 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"auto","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The result is 11.","reasoning_content":"I should call add.\n"}}],"created":1798284168,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":418,"total_tokens":437,"prompt_tokens_details":{"cached_tokens":417}},"id":"chatcmpl-K92UNMWJfozI6SfaEZzL3tT4yYWJPjXg","timings":{"cache_n":417,"prompt_n":1,"prompt_ms":1447.055,"prompt_per_token_ms":1447.055,"prompt_per_second":0.691058736537312,"predicted_n":19,"predicted_ms":22564.809,"predicted_per_token_ms":1187.6215263157894,"predicted_per_second":0.8420190926499753}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-auto
      fingerprint: 1c508a35d593ed0b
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
      chunks: [673]
      times: [25.3073]
version: 1
