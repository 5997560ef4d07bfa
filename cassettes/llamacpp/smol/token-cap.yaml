interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798281729,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Paris"}}],"created":1798281729,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798281730,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798281730,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" City"}}],"created":1798281731,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798281731,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Light"}}],"created":1798281732,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798281732,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" has"}}],"created":1798281733,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798281733,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798281733,"id":"chatcmpl-5TDHB5rx3CsBlCF5HLyLz7L6ggu6OTXA","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":124,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":101}},"timings":{"cache_n":101,"prompt_n":23,"prompt_ms":2528.55,"prompt_per_token_ms":109.93695652173913,"prompt_per_second":9.096122283522178,"predicted_n":8,"predicted_ms":3403.03,"predicted_per_token_ms":425.37875,"predicted_per_second":2.350846157688883}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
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
      chunks: [494, 240, 243, 244, 242, 245, 240, 243, 766, 14]
      times: [3.0754, 3.5959, 4.0401, 4.5588, 5.0193, 5.5265, 5.9666, 6.4773, 6.4778, 6.478]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Paris, the City of Light, has"}}],"created":1798281739,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":124,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":123}},"id":"chatcmpl-viylQDK9iJCQtL1mKI2IsOYfLe1pBJ5u","timings":{"cache_n":123,"prompt_n":1,"prompt_ms":613.336,"prompt_per_token_ms":613.336,"prompt_per_second":1.6304276937926356,"predicted_n":8,"predicted_ms":4853.269,"predicted_per_token_ms":606.658625,"predicted_per_second":1.6483734983574987}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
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
      chunks: [655]
      times: [5.9735]
version: 1
