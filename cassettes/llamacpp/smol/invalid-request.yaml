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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282981,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282981,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798282982,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798282983,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798282984,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798282985,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798282992,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798282993,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798282994,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282995,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282997,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283005,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283006,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283034,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798283036,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283037,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283038,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283038,"id":"chatcmpl-TPKoqjAZkeMiERJmjqmeW9K2ffAEjNm8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":15,"prompt_ms":5236.091,"prompt_per_token_ms":349.07273333333336,"prompt_per_second":2.864732488415499,"predicted_n":21,"predicted_ms":57669.958,"predicted_per_token_ms":2746.188476190476,"predicted_per_second":0.36414106630700166}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 779, 14]
      times: [6.6603, 7.9412, 9.1233, 10.1434, 11.2118, 17.7998, 19.0038, 20.2271, 21.4286, 22.8108, 30.8569, 31.9273, 60.52,
        61.748, 63.0404, 64.3314, 64.3315]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798283086,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-GSs4vdkbMetDt6kxgQyTDW59mbfHxEGw","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":1495.302,"prompt_per_token_ms":1495.302,"prompt_per_second":0.6687612268290954,"predicted_n":21,"predicted_ms":44884.943,"predicted_per_token_ms":2137.378238095238,"predicted_per_second":0.46786290894922156}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: invalid-request
      fingerprint: 565386472f8bc973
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
      chunks: [698]
      times: [47.8911]
version: 1
