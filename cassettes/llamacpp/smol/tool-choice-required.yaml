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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"capital"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225434,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"1kh9l0EcnRJJmS3G32E4SkEMuLg40c38","type":"function","function":{"name":"search","arguments":"{"}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q"}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225436,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225437,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225437,"id":"chatcmpl-KbDcGYXWxq94hFQJC9XnTGFHGeiCdzGQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":411,"total_tokens":455,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":377,"prompt_ms":2508.919,"prompt_per_token_ms":6.654957559681697,"prompt_per_second":150.26391844455722,"predicted_n":44,"predicted_ms":3324.011,"predicted_per_token_ms":75.54570454545454,"predicted_per_second":13.237019973760617}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 346, 273, 272, 274, 274, 276, 273, 272, 782, 14]
      times: [10.7564, 10.8298, 10.913, 10.9864, 11.0672, 11.1589, 11.2518, 11.3424, 12.7896, 13.1252, 13.2114, 13.2912, 13.3619,
        13.4293, 13.5078, 13.5687, 14.0799, 14.0799]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_capital.\n","tool_calls":[{"type":"function","function":{"name":"search","arguments":"{\"q\": \"Paris\"}"},"id":"OmlZQk1rfqtiN2xNXu8AoWqO9BMTYs2S"}]}}],"created":1798225446,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":411,"total_tokens":455,"prompt_tokens_details":{"cached_tokens":410}},"id":"chatcmpl-SGRnfvKmsD5ZcDfCzfyiaRZbo27aqNhi","timings":{"cache_n":410,"prompt_n":1,"prompt_ms":64.018,"prompt_per_token_ms":64.018,"prompt_per_second":15.620606704364397,"predicted_n":44,"predicted_ms":3005.353,"predicted_per_token_ms":68.30347727272728,"predicted_per_second":14.640543057670762}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: tool-choice-required
      fingerprint: d4141c13522fd7da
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
      chunks: [802]
      times: [9.4185]
version: 1
