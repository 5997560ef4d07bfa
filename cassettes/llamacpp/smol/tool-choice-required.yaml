interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}}],"tool_choice":"required","stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282190,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282190,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282194,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282195,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282195,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282196,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"capital"}}],"created":1798282197,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282197,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282198,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"xDvLLBb5oPOjx2u8coYja3UUSX7BrpUE","type":"function","function":{"name":"search","arguments":"{"}}]}}],"created":1798282209,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282211,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q"}}]}}],"created":1798282212,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282212,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282212,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798282213,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282213,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282214,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798282218,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282218,"id":"chatcmpl-Bf21N1ABXajYJ2a8qtxD6ci16eLYe4cL","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":411,"total_tokens":455,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":402,"prompt_ms":18125.163,"prompt_per_token_ms":45.08747014925373,"prompt_per_second":22.179110885788997,"predicted_n":44,"predicted_ms":27714.705,"predicted_per_token_ms":629.8796590909092,"predicted_per_second":1.5876048473184181}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-required
      fingerprint: d4141c13522fd7da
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 346, 273, 272, 274, 274, 276, 273, 272, 782, 14]
      times: [18.7761, 22.5292, 23.1884, 23.885, 24.5796, 25.2118, 25.7277, 26.2531, 37.4425, 39.7373, 40.0957, 40.4798, 40.8113,
        41.1683, 41.6677, 42.3166, 46.4921, 46.4993]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}}],"tool_choice":"required","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_capital.\n","tool_calls":[{"type":"function","function":{"name":"search","arguments":"{\"q\": \"Paris\"}"},"id":"4TIOSLGDZuecNCnLhLdnUMz7ZCz78GJZ"}]}}],"created":1798282251,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":411,"total_tokens":455,"prompt_tokens_details":{"cached_tokens":410}},"id":"chatcmpl-H297Bgr7DCX1FZZ1Q3r7gq810xBPDgDJ","timings":{"cache_n":410,"prompt_n":1,"prompt_ms":684.668,"prompt_per_token_ms":684.668,"prompt_per_second":1.460561907377006,"predicted_n":44,"predicted_ms":31065.6,"predicted_per_token_ms":706.0363636363636,"predicted_per_second":1.4163576431808818}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-required
      fingerprint: d4141c13522fd7da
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
      chunks: [802]
      times: [32.6585]
version: 1
