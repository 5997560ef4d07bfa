interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282194,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282194,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282195,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282195,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282196,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282197,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798282197,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282198,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282198,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798282201,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798282202,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798282203,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798282203,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798282204,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798282204,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798282205,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"name"}}],"created":1798282206,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798282206,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798282207,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"get"}}],"created":1798282208,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798282208,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"weather"}}],"created":1798282209,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798282210,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798282210,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"arguments"}}],"created":1798282211,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798282211,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798282212,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798282212,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798282212,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798282213,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Paris"}}],"created":1798282213,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798282214,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}}"}}],"created":1798282214,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798282215,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798282216,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tool"}}],"created":1798282216,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_"}}],"created":1798282217,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"call"}}],"created":1798282217,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798282218,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282219,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282219,"id":"chatcmpl-gCP52AFSe25GcrR84aTPgzq8VQud0Z38","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":405}},"timings":{"cache_n":405,"prompt_n":19,"prompt_ms":3715.945,"prompt_per_token_ms":195.57605263157896,"prompt_per_second":5.113100436093645,"predicted_n":44,"predicted_ms":24871.088,"predicted_per_token_ms":565.252,"predicted_per_second":1.7691224445026288}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-none
      fingerprint: ed6b0ad3c2510f7e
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 230, 233, 230, 233, 230, 231, 232, 233, 232, 232, 232, 230, 236, 232,
        232, 238, 232, 233, 233, 232, 232, 234, 231, 231, 231, 231, 233, 230, 233, 230, 768, 14]
      times: [21.8923, 22.5511, 23.2474, 23.9425, 24.5741, 25.0936, 25.6198, 26.1262, 29.2615, 29.878, 30.5092, 31.142, 31.7761,
        32.402, 33.0311, 33.614, 34.0546, 34.5983, 35.4296, 36.1231, 36.8029, 37.4859, 38.1409, 38.7504, 39.1011, 39.4617,
        39.8433, 40.1747, 40.5337, 41.0377, 41.6857, 42.3113, 42.8886, 43.4736, 44.026, 44.5212, 45.0965, 45.8776, 46.7646,
        46.7647]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>","reasoning_content":"I should call get_weather.\n"}}],"created":1798282251,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":423}},"id":"chatcmpl-czf4AlPab2pgQw9FrC2nHvWgWg1Anppc","timings":{"cache_n":423,"prompt_n":1,"prompt_ms":804.469,"prompt_per_token_ms":804.469,"prompt_per_second":1.2430559785398816,"predicted_n":44,"predicted_ms":30852.234,"predicted_per_token_ms":701.1871363636363,"predicted_per_second":1.4261528030676804}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-none
      fingerprint: ed6b0ad3c2510f7e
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
      chunks: [754]
      times: [32.3529]
version: 1
