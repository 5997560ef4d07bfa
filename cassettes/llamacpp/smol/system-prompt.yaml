interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"system","content":"You are a geography teacher.\nAnswer in one sentence. "},{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225405,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225406,"id":"chatcmpl-DFOdyOKL2gQlTWnvw8DlhCtoaeHBc0uK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":125,"total_tokens":146,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":119,"prompt_ms":1379.054,"prompt_per_token_ms":11.588689075630253,"prompt_per_second":86.29103718926162,"predicted_n":21,"predicted_ms":928.452,"predicted_per_token_ms":44.212,"predicted_per_second":22.618293675925088}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 762, 14]
      times: [7.5129, 7.5681, 7.6202, 7.6718, 7.7133, 7.7564, 7.7975, 7.8394, 7.8816, 7.9283, 8.2065, 8.2535, 8.2994, 8.3446,
        8.3918, 8.4407, 8.4407]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"system","content":"You are a geography teacher.\nAnswer in one sentence. "},{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798225412,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":125,"total_tokens":146,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-JkgShnsV0p2B1jYn8KDV5d4NJ55EU2C0","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":42.96,"prompt_per_token_ms":42.96,"prompt_per_second":23.277467411545622,"predicted_n":21,"predicted_ms":908.026,"predicted_per_token_ms":43.239333333333335,"predicted_per_second":23.127091074484653}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      times: [6.2728]
version: 1
