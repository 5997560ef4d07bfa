interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today? Use the get_date tool."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282687,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282687,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282688,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282688,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282689,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282689,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"date"}}],"created":1798282690,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282690,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282691,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"jSEoDfy1HyUzkI6sHGiK5ghtZZVh4R5B","type":"function","function":{"name":"get_date","arguments":"{"}}]}}],"created":1798282707,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282732,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798282740,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282740,"id":"chatcmpl-KdCYUy5AnMSdO0iKAUMyOOUfYQkAJm02","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":405,"total_tokens":444,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":396,"prompt_ms":12700.004,"prompt_per_token_ms":32.07071717171717,"prompt_per_second":31.18109254138817,"predicted_n":39,"predicted_ms":52653.022,"predicted_per_token_ms":1350.0774871794872,"predicted_per_second":0.740698226210074}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [490, 246, 244, 243, 240, 243, 240, 241, 348, 272, 781, 14]
      times: [13.0694, 13.6478, 14.1985, 14.7196, 15.1952, 15.7564, 16.2717, 16.7706, 33.2686, 58.0087, 65.7254, 65.7256]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today? Use the get_date tool."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_date.\n","tool_calls":[{"type":"function","function":{"name":"get_date","arguments":"{}"},"id":"jRQz20Jb8awkk7TM5KMMV4YJoui4BI5i"}]}}],"created":1798282838,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":405,"total_tokens":444,"prompt_tokens_details":{"cached_tokens":404}},"id":"chatcmpl-0Hk2a4VkO6AYuUnG6RqugnAsCloA31PE","timings":{"cache_n":404,"prompt_n":1,"prompt_ms":916.734,"prompt_per_token_ms":916.734,"prompt_per_second":1.0908289645633302,"predicted_n":39,"predicted_ms":96987.139,"predicted_per_token_ms":2486.8497179487176,"predicted_per_second":0.4021151711671792}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [789]
      times: [98.583]
version: 1
