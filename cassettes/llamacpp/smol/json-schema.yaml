interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Colombia? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"capital","strict":true,"schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false}}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282940,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282940,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798282943,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798282944,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798282945,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798282946,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798282947,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798282948,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Colombia"}}],"created":1798282949,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282949,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282950,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798282952,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n "}}],"created":1798282953,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798282953,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798282954,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798282954,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798282955,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cart"}}],"created":1798282955,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ag"}}],"created":1798282956,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ena"}}],"created":1798282956,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798282957,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798282957,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798282958,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282958,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282958,"id":"chatcmpl-ihJyDmTemEUmp6uJx5x0toveKDEcL4C1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":122,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":106}},"timings":{"cache_n":106,"prompt_n":16,"prompt_ms":3195.842,"prompt_per_token_ms":199.740125,"prompt_per_second":5.006505327860388,"predicted_n":28,"predicted_ms":18621.961,"predicted_per_token_ms":665.0700357142857,"predicted_per_second":1.5036010439502048}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 248, 240, 241, 230, 232, 232, 233, 232, 232, 233, 231, 232, 231, 231, 230,
        770, 14]
      times: [18.7051, 22.4789, 23.3551, 24.224, 25.0829, 25.9736, 26.852, 27.7429, 28.523, 29.0102, 31.6193, 32.0392, 32.473,
        32.9171, 33.3355, 33.7759, 34.2514, 34.7307, 35.1903, 35.7431, 36.2318, 36.7437, 37.3255, 37.3259]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Colombia? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"capital","strict":true,"schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false}}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"city\": \"Cartagena\"\n}","reasoning_content":"I need to recall the capital of Colombia.\n"}}],"created":1798282984,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":122,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":121}},"id":"chatcmpl-F1qoglZMTEBGPEfZG7v4hE9xv4vY2oTD","timings":{"cache_n":121,"prompt_n":1,"prompt_ms":566.539,"prompt_per_token_ms":566.539,"prompt_per_second":1.7651035497997491,"predicted_n":28,"predicted_ms":24833.353,"predicted_per_token_ms":886.9054642857143,"predicted_per_second":1.1275158855914464}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [708]
      times: [25.8223]
version: 1
