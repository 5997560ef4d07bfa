interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283641,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283641,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283642,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283643,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798283644,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283645,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798283646,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"7"}}],"created":1798283647,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798283648,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283649,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798283650,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798283651,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283652,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283653,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283659,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283660,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283661,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798283663,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798283664,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798283665,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283666,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283667,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283667,"id":"chatcmpl-wPkdVY8y4VYIjSCp0YlgHRqkKzNPD2Dj","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":132,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":123,"prompt_ms":10745.973,"prompt_per_token_ms":87.36563414634146,"prompt_per_second":11.446148245486938,"predicted_n":26,"predicted_ms":25771.155,"predicted_per_token_ms":991.1982692307691,"predicted_per_second":1.0088798891629034}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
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
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 776, 14]
      times: [11.5738, 12.5232, 13.4494, 14.3275, 15.4835, 16.6014, 17.6633, 18.7117, 19.568, 20.3522, 21.2715, 22.3461, 23.6835,
        29.6235, 30.64, 31.5275, 32.9715, 34.0472, 35.1715, 36.2714, 37.3556, 37.3558]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 42.","reasoning_content":"I need to add 17 and 25.\n"}}],"created":1798283702,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":132,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":131}},"id":"chatcmpl-KLVIVUc15L9rdsaQ8RSTuOxqBxLLOaJP","timings":{"cache_n":131,"prompt_n":1,"prompt_ms":1151.308,"prompt_per_token_ms":1151.308,"prompt_per_second":0.86857730511731,"predicted_n":26,"predicted_ms":32794.603,"predicted_per_token_ms":1261.3308846153848,"predicted_per_second":0.7928133784696219}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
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
      chunks: [678]
      times: [34.872]
version: 1
