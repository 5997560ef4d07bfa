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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225383,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225383,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225383,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225383,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225384,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225384,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225384,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225384,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225384,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"zPTbgYHVSQxXWRrMZQB2msi6V3skJHrE","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ü"}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rich"}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225386,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225387,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225387,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225387,"id":"chatcmpl-LQzrmXuskDZm7UXlBeDQKgfVtOOK9ePE","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":46,"prompt_tokens":426,"total_tokens":472,"prompt_tokens_details":{"cached_tokens":405}},"timings":{"cache_n":405,"prompt_n":21,"prompt_ms":1332.342,"prompt_per_token_ms":63.444857142857146,"prompt_per_second":15.76171883795602,"predicted_n":46,"predicted_ms":3750.106,"predicted_per_token_ms":81.52404347826088,"predicted_per_second":12.266319938689733}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 272, 273, 275, 273, 272, 783, 14]
      times: [4.8514, 4.9521, 5.0302, 5.1056, 5.1813, 5.2697, 5.3715, 5.4746, 7.1158, 7.4455, 7.5227, 7.5926, 7.6784, 7.7599,
        7.8323, 7.9096, 7.9897, 8.0866, 8.5993, 8.5994]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Zürich\"}"},"id":"akHNmMCJzUI4CYZWqmPfrsoMcsNghuDD"}]}}],"created":1798225397,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":426,"total_tokens":472,"prompt_tokens_details":{"cached_tokens":405}},"id":"chatcmpl-9bEDc9j4nGXDMbthFF0svq0JSdNdWh0g","timings":{"cache_n":405,"prompt_n":21,"prompt_ms":1183.999,"prompt_per_token_ms":56.380904761904766,"prompt_per_second":17.73650146663975,"predicted_n":46,"predicted_ms":3251.694,"predicted_per_token_ms":70.689,"predicted_per_second":14.146472577062909}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: single-tool-call
      fingerprint: 198784940d6a14c2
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
      chunks: [815]
      times: [10.4195]
version: 1
