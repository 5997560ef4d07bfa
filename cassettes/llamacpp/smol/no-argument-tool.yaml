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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"date"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225323,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"o53U9smDoBZv7TaCzaTPTSHKlbzqhGXp","type":"function","function":{"name":"get_date","arguments":"{"}}]}}],"created":1798225324,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225325,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225325,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225325,"id":"chatcmpl-N7tlIhpy381vh6qTI1RerL1TOu6kdXE8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":405,"total_tokens":444,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":396,"prompt_ms":2584.464,"prompt_per_token_ms":6.526424242424242,"prompt_per_second":153.22326021952713,"predicted_n":39,"predicted_ms":2554.274,"predicted_per_token_ms":65.49420512820512,"predicted_per_second":15.268526399282145}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 243, 240, 241, 348, 272, 780, 14]
      times: [10.4509, 10.5199, 10.5846, 10.6513, 10.7244, 10.7981, 10.8635, 10.9279, 12.1967, 12.5036, 13.0049, 13.005]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_date.\n","tool_calls":[{"type":"function","function":{"name":"get_date","arguments":"{}"},"id":"8d8IhLm4Y17FLcFo8WFoo26DA8ETpn44"}]}}],"created":1798225332,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":405,"total_tokens":444,"prompt_tokens_details":{"cached_tokens":404}},"id":"chatcmpl-2FMIEuBhKkFR84scUHm7Ktfk0PEn9V4N","timings":{"cache_n":404,"prompt_n":1,"prompt_ms":68.167,"prompt_per_token_ms":68.167,"prompt_per_second":14.66985491513489,"predicted_n":39,"predicted_ms":2791.171,"predicted_per_token_ms":71.56848717948718,"predicted_per_second":13.972630125492133}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [784]
      times: [7.0581]
version: 1
