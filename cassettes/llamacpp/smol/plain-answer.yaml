interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225346,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225347,"id":"chatcmpl-q9xBPV5Q5I1MkemcEdXX4MMs3VEjohrn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":106}},"timings":{"cache_n":106,"prompt_n":12,"prompt_ms":373.371,"prompt_per_token_ms":31.11425,"prompt_per_second":32.139614485324245,"predicted_n":21,"predicted_ms":893.981,"predicted_per_token_ms":42.570523809523806,"predicted_per_second":23.490432123277788}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 767, 14]
      times: [13.8235, 13.8678, 13.9103, 13.9522, 14.0016, 14.0453, 14.0873, 14.1299, 14.1713, 14.2136, 14.4936, 14.5387,
        14.583, 14.6279, 14.6717, 14.7171, 14.7171]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798225361,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-PQiXkARNBlvQg4sH7XiBd6lRi6fARdff","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":39.855,"prompt_per_token_ms":39.855,"prompt_per_second":25.09095471082675,"predicted_n":21,"predicted_ms":743.472,"predicted_per_token_ms":35.40342857142857,"predicted_per_second":28.245851894893153}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      times: [14.1264]
version: 1
