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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798284047,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798284047,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798284048,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798284049,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798284050,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798284051,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798284052,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798284053,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798284054,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798284055,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798284056,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798284062,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798284063,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798284064,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798284065,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798284066,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798284067,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284067,"id":"chatcmpl-JkHXvHeB4KX9cynEVkVDK4PLEKJJU6g1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":125,"total_tokens":146,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":119,"prompt_ms":8494.414,"prompt_per_token_ms":71.38163025210085,"prompt_per_second":14.009206520897143,"predicted_n":21,"predicted_ms":19881.204,"predicted_per_token_ms":946.724,"predicted_per_second":1.05627405664164}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 763, 14]
      times: [9.5354, 10.5147, 11.5025, 12.4976, 13.4977, 14.4254, 15.4012, 16.3941, 17.3988, 18.4051, 24.3868, 25.3919, 26.37,
        27.4053, 28.4045, 29.4297, 29.4299]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798284096,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":125,"total_tokens":146,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-DT9znEoJvc6KTlgCp8OoKqR02boNDY5K","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":1341.822,"prompt_per_token_ms":1341.822,"prompt_per_second":0.7452553319292724,"predicted_n":21,"predicted_ms":26641.215,"predicted_per_token_ms":1268.6292857142857,"predicted_per_second":0.788252337590459}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      chunks: [697]
      times: [29.1301]
version: 1
