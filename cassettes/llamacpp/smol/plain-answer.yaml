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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798281529,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798281529,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798281558,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798281559,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798281559,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798281560,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798281560,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798281561,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798281561,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798281562,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798281562,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798281566,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798281567,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798281567,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798281568,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798281568,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798281569,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798281569,"id":"chatcmpl-dD0K7yAg4lhvlBPGPXpf1y0fuRProcZL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"timings":{"cache_n":117,"prompt_n":1,"prompt_ms":192.185,"prompt_per_token_ms":192.185,"prompt_per_second":5.203319717980071,"predicted_n":21,"predicted_ms":40239.963,"predicted_per_token_ms":1916.1887142857145,"predicted_per_second":0.5218692671263141}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 766, 14]
      times: [0.2867, 29.3205, 29.7487, 30.1822, 30.7519, 31.3172, 31.8982, 32.3261, 32.7351, 33.2268, 37.0529, 37.6753, 38.32,
        38.9489, 39.6199, 40.5295, 40.5297]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798281589,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-hwrJLalycY5U7OYP4JU8DAwyvGVtth0H","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":770.471,"prompt_per_token_ms":770.471,"prompt_per_second":1.2979073839248978,"predicted_n":21,"predicted_ms":17981.106,"predicted_per_token_ms":856.2431428571429,"predicted_per_second":1.1678925645619351}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      chunks: [695]
      times: [19.5266]
version: 1
