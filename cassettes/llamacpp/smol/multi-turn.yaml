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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283760,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283760,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283761,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283762,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798283764,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798283765,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798283766,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798283767,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798283768,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283769,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283771,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283777,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283778,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283779,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798283780,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283781,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283782,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283782,"id":"chatcmpl-rDmBH813VlENaLUcPti9dX5DNaQQusKP","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":15,"prompt_ms":4698.721,"prompt_per_token_ms":313.24806666666666,"prompt_per_second":3.192358090637857,"predicted_n":21,"predicted_ms":22347.353,"predicted_per_token_ms":1064.1596666666667,"predicted_per_second":0.9397086088898314}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 779, 14]
      times: [5.9226, 7.1002, 8.2475, 9.4599, 10.5951, 11.7351, 12.952, 14.1107, 15.2471, 16.379, 22.983, 24.1859, 25.1751,
        26.1839, 27.2671, 28.2603, 28.2604]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798283848,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-8cx34rAL5WStIbqz20MtxKnK0ZZ5VAi5","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":1304.86,"prompt_per_token_ms":1304.86,"prompt_per_second":0.7663657403859419,"predicted_n":21,"predicted_ms":63168.423,"predicted_per_token_ms":3008.020142857143,"predicted_per_second":0.33244458231923885}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [696]
      times: [65.6394]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283855,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283855,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283856,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283857,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798283858,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798283859,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798283861,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798283862,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Spain"}}],"created":1798283863,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283864,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283865,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283872,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283873,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283875,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Madrid"}}],"created":1798283876,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283877,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283878,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283878,"id":"chatcmpl-C1v0gNWNd92aPtV6fwMPY9QU0aOzCv0u","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":161,"total_tokens":182,"prompt_tokens_details":{"cached_tokens":138}},"timings":{"cache_n":138,"prompt_n":23,"prompt_ms":5704.429,"prompt_per_token_ms":248.01865217391304,"prompt_per_second":4.031954819667314,"predicted_n":21,"predicted_ms":23150.426,"predicted_per_token_ms":1102.4012380952381,"predicted_per_second":0.9071107374006854}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 245, 240, 241, 232, 236, 232, 236, 230, 779, 14]
      times: [6.9233, 7.994, 9.0775, 10.2061, 11.3381, 12.4544, 13.5539, 14.6747, 15.8516, 16.9706, 24.1872, 25.3462, 26.4763,
        27.7347, 28.8986, 30.0687, 30.0689]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Madrid.","reasoning_content":"I need to recall the capital of Spain.\n"}}],"created":1798283912,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":161,"total_tokens":182,"prompt_tokens_details":{"cached_tokens":160}},"id":"chatcmpl-rG64QR7WlWw0ywXqG5Bu0wWmxTTgzpfc","timings":{"cache_n":160,"prompt_n":1,"prompt_ms":1478.061,"prompt_per_token_ms":1478.061,"prompt_per_second":0.6765620634060435,"predicted_n":21,"predicted_ms":31391.25,"predicted_per_token_ms":1494.8214285714287,"predicted_per_second":0.6689762274519173}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [697]
      times: [34.1693]
version: 1
