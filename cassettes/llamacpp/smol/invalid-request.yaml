interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":"hot","messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225246,"id":"chatcmpl-1ztVLJv4oopJl35ijE8kGPbBlHGdWt1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":15,"prompt_ms":457.4,"prompt_per_token_ms":30.493333333333332,"prompt_per_second":32.79405334499344,"predicted_n":21,"predicted_ms":895.076,"predicted_per_token_ms":42.62266666666667,"predicted_per_second":23.46169487283761}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: invalid-request
      fingerprint: 565386472f8bc973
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 772, 14]
      times: [7.5861, 7.6486, 7.7003, 7.7503, 7.7986, 7.8517, 7.9024, 7.9507, 7.99, 8.0284, 8.2576, 8.2936, 8.3329, 8.3777,
        8.4359, 8.4804, 8.4805]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":"hot","messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798225253,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-tWAYnU4GnpFHEhsFc1YTYNyX1gyROEXZ","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":43.732,"prompt_per_token_ms":43.732,"prompt_per_second":22.8665508094759,"predicted_n":21,"predicted_ms":884.905,"predicted_per_token_ms":42.138333333333335,"predicted_per_second":23.731360993552983}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: invalid-request
      fingerprint: 565386472f8bc973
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
      times: [6.5647]
version: 1
