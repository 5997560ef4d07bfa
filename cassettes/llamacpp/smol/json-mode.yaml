interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798225256,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225257,"id":"chatcmpl-fRXBkp1oBYGcySL7njL2hXMXT5YDdmoI","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":129,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":108}},"timings":{"cache_n":108,"prompt_n":21,"prompt_ms":593.13,"prompt_per_token_ms":28.244285714285713,"prompt_per_second":35.40539173536999,"predicted_n":21,"predicted_ms":758.113,"predicted_per_token_ms":36.10061904761905,"predicted_per_second":27.700356015528026}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 774, 14]
      times: [4.2213, 4.2622, 4.2968, 4.3308, 4.3652, 4.4002, 4.4366, 4.474, 4.5106, 4.5534, 4.7834, 4.8202, 4.8585, 4.8964,
        4.9364, 4.979, 4.9791]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798225262,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":129,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":103}},"id":"chatcmpl-e1IVefzUYt6mMYDDp8o1Vh51dmlQyzsr","timings":{"cache_n":103,"prompt_n":26,"prompt_ms":687.367,"prompt_per_token_ms":26.437192307692307,"prompt_per_second":37.82549933296187,"predicted_n":21,"predicted_ms":732.03,"predicted_per_token_ms":34.85857142857143,"predicted_per_second":28.687348879144302}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [703]
      times: [4.8129]
version: 1
