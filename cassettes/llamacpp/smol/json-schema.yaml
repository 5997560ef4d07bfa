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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Colombia"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798225267,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n "}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cart"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ag"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ena"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225268,"id":"chatcmpl-RPNghbfHiJyFLLBTH7rOHR6YRJzx6i45","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":122,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":19,"prompt_ms":567.171,"prompt_per_token_ms":29.851105263157898,"prompt_per_second":33.49959712326617,"predicted_n":28,"predicted_ms":1177.765,"predicted_per_token_ms":42.06303571428572,"predicted_per_second":23.773842829426922}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 248, 240, 241, 230, 232, 232, 233, 232, 232, 233, 231, 232, 231, 231, 230,
        776, 14]
      times: [5.0402, 5.0865, 5.1313, 5.1741, 5.2167, 5.2572, 5.2944, 5.3329, 5.3704, 5.4094, 5.658, 5.6964, 5.7357, 5.7779,
        5.8176, 5.8572, 5.8971, 5.9359, 5.9751, 6.0843, 6.1295, 6.1739, 6.2177, 6.2178]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"city\": \"Cartagena\"\n}","reasoning_content":"I need to recall the capital of Colombia.\n"}}],"created":1798225278,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":122,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":103}},"id":"chatcmpl-UDiwntRgJA52ddqLyLgX8gpulQMk7fJn","timings":{"cache_n":103,"prompt_n":19,"prompt_ms":552.993,"prompt_per_token_ms":29.10489473684211,"prompt_per_second":34.35848193376769,"predicted_n":28,"predicted_ms":1218.486,"predicted_per_token_ms":43.51735714285714,"predicted_per_second":22.979336652206097}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [717]
      times: [10.0166]
version: 1
