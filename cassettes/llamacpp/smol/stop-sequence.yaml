interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Start with \"The answer is\"."}],"stop":["Paris"],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282698,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282698,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798282699,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798282700,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798282700,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798282701,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798282702,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798282703,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798282704,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282705,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282706,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798282733,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798282734,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798282735,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282736,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":108,"prompt_n":17,"prompt_ms":2782.719,"prompt_per_token_ms":163.68935294117648,"prompt_per_second":6.109132830156405,"predicted_n":19,"predicted_ms":37220.891,"predicted_per_token_ms":1958.994263157895,"predicted_per_second":0.5104660175921097}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282736,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282736,"id":"chatcmpl-9vueZE705S7zVj9vMmmtHdg5ambjEgRK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":125,"total_tokens":144,"prompt_tokens_details":{"cached_tokens":108}},"timings":{"cache_n":108,"prompt_n":17,"prompt_ms":2782.719,"prompt_per_token_ms":163.68935294117648,"prompt_per_second":6.109132830156405,"predicted_n":19,"predicted_ms":37220.891,"predicted_per_token_ms":1958.994263157895,"predicted_per_second":0.5104660175921097}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 497, 778, 14]
      times: [3.3152, 3.9465, 4.6306, 5.2793, 6.0384, 6.9214, 7.9038, 8.8706, 9.8639, 10.8586, 37.6028, 38.3891, 39.451, 40.5232,
        40.5237, 40.5238]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Start with \"The answer is\"."}],"stop":["Paris"],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is ","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798282755,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":125,"total_tokens":144,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-rVvNSpexQRS6f6RLZI0i5xe11l5yt6xk","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":1312.346,"prompt_per_token_ms":1312.346,"prompt_per_second":0.7619941692206171,"predicted_n":19,"predicted_ms":16897.139,"predicted_per_token_ms":889.3231052631578,"predicted_per_second":1.124450713224292}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [690]
      times: [19.0466]
version: 1
