interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"addition","strict":true,"schema":{"type":"object","properties":{"sum":{"type":"integer"}},"required":["sum"],"additionalProperties":false}}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"7"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225269,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n "}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"sum"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225270,"id":"chatcmpl-yMH5u5NaY6rwOrvRPb6tmhEPHMEMgqkN","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":29,"prompt_tokens":125,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":22,"prompt_ms":792.939,"prompt_per_token_ms":36.04268181818182,"prompt_per_second":27.744883276014928,"predicted_n":29,"predicted_ms":1220.469,"predicted_per_token_ms":42.08513793103448,"predicted_per_second":23.761357314278364}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 240, 241, 230, 232, 232, 232, 232, 230, 230, 230, 231,
        230, 776, 14]
      times: [5.2489, 5.3074, 5.3514, 5.3952, 5.4366, 5.4828, 5.5313, 5.5809, 5.6322, 5.6763, 5.7214, 5.7585, 5.7985, 6.0439,
        6.0884, 6.1344, 6.1824, 6.2245, 6.2627, 6.3086, 6.3491, 6.389, 6.4301, 6.4686, 6.4687]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"addition","strict":true,"schema":{"type":"object","properties":{"sum":{"type":"integer"}},"required":["sum"],"additionalProperties":false}}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"sum\": 42\n}","reasoning_content":"I need to add 17 and 25.\n"}}],"created":1798225280,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":125,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":103}},"id":"chatcmpl-w8Gk1heSjN1kjFPOZs5MjQj2bxYzlTcv","timings":{"cache_n":103,"prompt_n":22,"prompt_ms":655.82,"prompt_per_token_ms":29.810000000000002,"prompt_per_second":33.545790003354576,"predicted_n":29,"predicted_ms":1410.705,"predicted_per_token_ms":48.644999999999996,"predicted_per_second":20.557097337855897}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      chunks: [690]
      times: [10.0767]
version: 1
