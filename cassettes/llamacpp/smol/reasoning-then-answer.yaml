interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225370,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225370,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225370,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225370,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225370,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225370,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"7"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225371,"id":"chatcmpl-DKpQpFW4XvlmDudP6VVF2cYanlB4jaFU","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":121,"total_tokens":147,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":18,"prompt_ms":569.662,"prompt_per_token_ms":31.64788888888889,"prompt_per_second":31.597684240830528,"predicted_n":26,"predicted_ms":1142.805,"predicted_per_token_ms":43.95403846153847,"predicted_per_second":22.751038016109483}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 776, 14]
      times: [9.2456, 9.2964, 9.3393, 9.3793, 9.4185, 9.4564, 9.495, 9.5479, 9.5979, 9.6384, 9.6807, 9.7254, 9.7668, 10.0387,
        10.0933, 10.1479, 10.197, 10.2433, 10.2906, 10.3388, 10.3835, 10.3835]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 42.","reasoning_content":"I need to add 17 and 25.\n"}}],"created":1798225380,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":121,"total_tokens":147,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-ZuBej0IRFw5DLsyAKCssrkmBYDxSO72u","timings":{"cache_n":120,"prompt_n":1,"prompt_ms":58.813,"prompt_per_token_ms":58.813,"prompt_per_second":17.00304354479452,"predicted_n":26,"predicted_ms":1247.39,"predicted_per_token_ms":47.97653846153847,"predicted_per_second":20.843521272416805}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [672]
      times: [8.297]
version: 1
