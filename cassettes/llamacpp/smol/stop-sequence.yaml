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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":103,"prompt_n":22,"prompt_ms":652.805,"prompt_per_token_ms":29.672954545454544,"prompt_per_second":33.70072226775224,"predicted_n":19,"predicted_ms":769.893,"predicted_per_token_ms":40.52068421052632,"predicted_per_second":24.678754060629203}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225388,"id":"chatcmpl-VRXk5ZxdHF7ObrZA275dvJQn86EErnOj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":125,"total_tokens":144,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":22,"prompt_ms":652.805,"prompt_per_token_ms":29.672954545454544,"prompt_per_second":33.70072226775224,"predicted_n":19,"predicted_ms":769.893,"predicted_per_token_ms":40.52068421052632,"predicted_per_second":24.678754060629203}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 494, 775, 14]
      times: [7.954, 8.001, 8.0443, 8.0832, 8.1252, 8.1652, 8.2096, 8.2533, 8.2956, 8.3365, 8.5876, 8.6343, 8.6739, 8.7232,
        8.7233, 8.7233]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is ","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798225398,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":125,"total_tokens":144,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-4JRsvyZPDTjwTThAcinyzgqBcyIbxz1K","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":46.697,"prompt_per_token_ms":46.697,"prompt_per_second":21.414651904833285,"predicted_n":19,"predicted_ms":800.701,"predicted_per_token_ms":42.14215789473684,"predicted_per_second":23.72920728211904}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [684]
      times: [9.8404]
version: 1
