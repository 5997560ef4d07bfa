interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225389,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225389,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225389,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225390,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225390,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225390,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225390,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225390,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225390,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"LLZStxd6S1gejLKWSeOdiEi4ZJGwNFf5","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225392,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225393,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225393,"id":"chatcmpl-hdiXyBgyWEzv7wexm2vnHLxZJBz6jjGn","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":405}},"timings":{"cache_n":405,"prompt_n":19,"prompt_ms":927.615,"prompt_per_token_ms":48.82184210526316,"prompt_per_second":20.48263557618193,"predicted_n":44,"predicted_ms":3615.484,"predicted_per_token_ms":82.1700909090909,"predicted_per_second":12.169878223773082}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 276, 273, 272, 780, 14]
      times: [7.4723, 7.5544, 7.6448, 7.7372, 7.8239, 7.9138, 8.0036, 8.0933, 9.7478, 10.0524, 10.1294, 10.2053, 10.2797,
        10.3608, 10.4375, 10.5104, 11.0823, 11.0824]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"XvwMkg6byMSJPbGoNu8OQh0bAwBwCLRd"}]}}],"created":1798225404,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":405}},"id":"chatcmpl-utWRq5hAXzsENTLCrfKbIcHYkc9k8dtx","timings":{"cache_n":405,"prompt_n":19,"prompt_ms":1265.329,"prompt_per_token_ms":66.59626315789474,"prompt_per_second":15.015857535866166,"predicted_n":44,"predicted_ms":3992.777,"predicted_per_token_ms":90.74493181818183,"predicted_per_second":11.019899182949612}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [824]
      times: [10.5591]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"LLZStxd6S1gejLKWSeOdiEi4ZJGwNFf5","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"LLZStxd6S1gejLKWSeOdiEi4ZJGwNFf5"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Paris is currently 18 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225411,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":467}},"id":"chatcmpl-GGpgNZMHxNzQmCEpRk7B0WAoV4XaIFI9","timings":{"cache_n":467,"prompt_n":36,"prompt_ms":2125.216,"prompt_per_token_ms":59.03377777777777,"prompt_per_second":16.939454624847546,"predicted_n":21,"predicted_ms":1993.04,"predicted_per_token_ms":94.90666666666667,"predicted_per_second":10.536667603259344}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [702]
      times: [7.6328]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"LLZStxd6S1gejLKWSeOdiEi4ZJGwNFf5","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"LLZStxd6S1gejLKWSeOdiEi4ZJGwNFf5"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225413,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Paris"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" currently"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225414,"id":"chatcmpl-uzzGeQzvzA0KYaxLLiUcQsDkiaxJGJXv","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":502}},"timings":{"cache_n":502,"prompt_n":1,"prompt_ms":92.854,"prompt_per_token_ms":92.854,"prompt_per_second":10.76959527860943,"predicted_n":21,"predicted_ms":1683.37,"predicted_per_token_ms":80.16047619047619,"predicted_per_second":12.474975792606498}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 243, 246, 240, 241, 234, 232, 239, 230, 230, 230, 237, 237, 230, 761, 14]
      times: [1.5782, 1.6678, 1.7407, 1.8301, 1.9192, 2.0128, 2.506, 2.5904, 2.6722, 2.7533, 2.8358, 2.9189, 3.0103, 3.0944,
        3.1769, 3.2619, 3.262]
version: 1
...
