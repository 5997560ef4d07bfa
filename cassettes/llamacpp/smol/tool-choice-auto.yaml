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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225417,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225418,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" result"}}],"created":1798225418,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225418,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225418,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225418,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225418,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225419,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225419,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225419,"id":"chatcmpl-K9nnIBHKRQaZSvjZwZ6PJ5j66owRWpmA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":418,"total_tokens":437,"prompt_tokens_details":{"cached_tokens":402}},"timings":{"cache_n":402,"prompt_n":16,"prompt_ms":775.654,"prompt_per_token_ms":48.478375,"prompt_per_second":20.62775412748468,"predicted_n":19,"predicted_ms":1537.851,"predicted_per_token_ms":80.93952631578948,"predicted_per_second":12.35490304327272}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 241, 232, 236, 232, 230, 230, 230, 230, 766, 14]
      times: [2.61, 2.6928, 2.7714, 2.8674, 2.9439, 3.0203, 3.5021, 3.5967, 3.6875, 3.7756, 3.8758, 3.9659, 4.054, 4.1416,
        4.1416]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The result is 11.","reasoning_content":"I should call add.\n"}}],"created":1798225423,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":418,"total_tokens":437,"prompt_tokens_details":{"cached_tokens":417}},"id":"chatcmpl-bCJ299IRCER28YnbZdu60YOjaTghHLJx","timings":{"cache_n":417,"prompt_n":1,"prompt_ms":74.133,"prompt_per_token_ms":74.133,"prompt_per_second":13.489269286282763,"predicted_n":19,"predicted_ms":1297.164,"predicted_per_token_ms":68.27178947368421,"predicted_per_second":14.647338347348525}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-auto
      fingerprint: 1c508a35d593ed0b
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
      chunks: [668]
      times: [4.2477]
version: 1
