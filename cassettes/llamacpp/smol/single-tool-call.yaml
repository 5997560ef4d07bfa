interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Zürich? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798284033,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798284033,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798284034,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798284035,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798284036,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798284037,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798284038,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798284039,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798284047,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"n3mEu9LEAsWQClTDoxR8pDJRTfvlzddW","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798284066,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798284070,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798284071,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798284072,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798284073,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798284074,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ü"}}]}}],"created":1798284075,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rich"}}]}}],"created":1798284076,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798284077,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798284078,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798284093,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284093,"id":"chatcmpl-gcn1Zhry8IzABcBuqJKFj36J5P96WiPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":46,"prompt_tokens":426,"total_tokens":472,"prompt_tokens_details":{"cached_tokens":405}},"timings":{"cache_n":405,"prompt_n":21,"prompt_ms":5927.727,"prompt_per_token_ms":282.2727142857143,"prompt_per_second":3.542673270884439,"predicted_n":46,"predicted_ms":60051.629,"predicted_per_token_ms":1305.470195652174,"predicted_per_second":0.7660075299539335}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: single-tool-call
      fingerprint: 198784940d6a14c2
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 272, 273, 275, 273, 272, 783, 14]
      times: [6.9375, 7.7756, 8.7823, 9.7537, 10.7167, 11.6792, 12.7179, 21.2398, 40.1156, 44.6202, 45.5986, 46.5734, 47.5529,
        48.5294, 49.5174, 50.4977, 51.5376, 52.3336, 66.9829, 66.9845]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Zürich? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Zürich\"}"},"id":"YWZbKaOmgnC5hMVcOrJwCaCawEui24My"}]}}],"created":1798284171,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":426,"total_tokens":472,"prompt_tokens_details":{"cached_tokens":425}},"id":"chatcmpl-eSpfH1N8xdzYUvEzsJiuMFXJrJMDsCzX","timings":{"cache_n":425,"prompt_n":1,"prompt_ms":909.405,"prompt_per_token_ms":909.405,"prompt_per_second":1.0996200812619241,"predicted_n":46,"predicted_ms":76636.038,"predicted_per_token_ms":1666.0008260869565,"predicted_per_second":0.6002397984092027}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: single-tool-call
      fingerprint: 198784940d6a14c2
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
      chunks: [816]
      times: [78.4009]
version: 1
