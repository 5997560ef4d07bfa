interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225201,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225201,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225201,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225202,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" search"}}],"created":1798225202,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225202,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225202,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq","type":"function","function":{"name":"search","arguments":"{"}}]}}],"created":1798225203,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q"}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Ad"}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Qu"}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ill"}}]}}],"created":1798225204,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798225205,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225205,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225205,"id":"chatcmpl-gRZzA03KHs9AWA3MouAN3ZM2xQXvJjMa","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":43,"prompt_tokens":489,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":455,"prompt_ms":2957.956,"prompt_per_token_ms":6.501002197802198,"prompt_per_second":153.82243684490237,"predicted_n":43,"predicted_ms":4031.727,"predicted_per_token_ms":93.76109302325581,"predicted_per_second":10.665404676457507}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [490, 246, 244, 246, 240, 241, 346, 273, 272, 274, 274, 273, 272, 274, 274, 274, 782, 14]
      times: [2.9903, 3.0842, 3.1487, 3.2135, 3.2826, 3.3605, 4.7824, 5.2108, 5.326, 5.431, 5.5639, 5.6815, 5.8051, 5.9252,
        6.0552, 6.1753, 7.0216, 7.0217]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call search.\n","tool_calls":[{"type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"},"id":"6E9xyjA3XknA43h9UbObIQoLphFpnc9D"}]}}],"created":1798225215,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":489,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":488}},"id":"chatcmpl-oZDRNNhfBVWxHsQ5loVDHBwW20EO3ZiI","timings":{"cache_n":488,"prompt_n":1,"prompt_ms":90.638,"prompt_per_token_ms":90.638,"prompt_per_second":11.032900108122421,"predicted_n":43,"predicted_ms":3904.0,"predicted_per_token_ms":90.79069767441861,"predicted_per_second":11.014344262295081}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [799]
      times: [9.7199]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225223,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225224,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"RCEElUeER8qImtcE02e2D8E6QCVqHSKm","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225225,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225226,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225227,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225227,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225227,"id":"chatcmpl-pKki2Cu9WRJMp1Mop84AAgNLc6G5X3k8","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":45,"prompt_tokens":580,"total_tokens":625,"prompt_tokens_details":{"cached_tokens":523}},"timings":{"cache_n":523,"prompt_n":57,"prompt_ms":3185.53,"prompt_per_token_ms":55.88649122807018,"prompt_per_second":17.893411771353588,"predicted_n":45,"predicted_ms":4527.778,"predicted_per_token_ms":100.6172888888889,"predicted_per_second":9.938649818961972}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 273, 273, 273, 272, 781, 14]
      times: [7.7516, 7.8597, 7.9498, 8.0396, 8.133, 8.2183, 8.3039, 8.4159, 10.1319, 10.62, 10.7145, 10.8244, 10.9543, 11.0973,
        11.2015, 11.3263, 11.4387, 12.2748, 12.2752]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"NLWhqJ3GM0t7HDn6OJlOa2Rld6MeESoP"}]}}],"created":1798225237,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":580,"total_tokens":625,"prompt_tokens_details":{"cached_tokens":579}},"id":"chatcmpl-7uFZDgm4iO8uJN4QoVvfduTxwjjHJmPP","timings":{"cache_n":579,"prompt_n":1,"prompt_ms":125.525,"prompt_per_token_ms":125.525,"prompt_per_second":7.966540529774945,"predicted_n":45,"predicted_ms":4954.831,"predicted_per_token_ms":110.10735555555556,"predicted_per_second":9.082045381568008}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [810]
      times: [9.4081]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq"},{"role":"assistant","content":null,"tool_calls":[{"id":"RCEElUeER8qImtcE02e2D8E6QCVqHSKm","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"RCEElUeER8qImtcE02e2D8E6QCVqHSKm"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225243,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225244,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" temperature"}}],"created":1798225244,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798225244,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798225244,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225244,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" -"}}],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225245,"id":"chatcmpl-vfm9ni9LY5z372gK34PAnAD0avyMTcpV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":659,"total_tokens":681,"prompt_tokens_details":{"cached_tokens":624}},"timings":{"cache_n":624,"prompt_n":35,"prompt_ms":2532.322,"prompt_per_token_ms":72.35205714285715,"prompt_per_second":13.821307084959969,"predicted_n":22,"predicted_ms":2055.062,"predicted_per_token_ms":93.41190909090909,"predicted_per_second":10.705273125579666}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [490, 244, 243, 246, 240, 241, 232, 241, 232, 234, 232, 231, 230, 237, 237, 230, 777, 14]
      times: [6.1857, 6.3036, 6.4057, 6.5057, 6.6096, 6.7013, 7.2757, 7.3588, 7.4457, 7.5463, 7.6437, 7.7437, 7.8375, 7.9311,
        8.0386, 8.1388, 8.2368, 8.2368]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"n7UtqAIU1y60bTzCpiaatH93p41vQBeq"},{"role":"assistant","content":null,"tool_calls":[{"id":"RCEElUeER8qImtcE02e2D8E6QCVqHSKm","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"RCEElUeER8qImtcE02e2D8E6QCVqHSKm"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The temperature in Oslo is -3 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225252,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":659,"total_tokens":681,"prompt_tokens_details":{"cached_tokens":658}},"id":"chatcmpl-XwM7H3Pt0ZuqofKLkzsyl734iYz1Kfqn","timings":{"cache_n":658,"prompt_n":1,"prompt_ms":90.754,"prompt_per_token_ms":90.754,"prompt_per_second":11.018798069506577,"predicted_n":22,"predicted_ms":2248.112,"predicted_per_token_ms":102.1869090909091,"predicted_per_second":9.785989310141131}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [696]
      times: [6.9969]
version: 1
