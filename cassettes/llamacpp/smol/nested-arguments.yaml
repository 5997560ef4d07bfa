interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Can you book a trip to Paris and Rome for Zoë, age 30? Use the book_trip tool."}],"tools":[{"type":"function","function":{"name":"book_trip","description":"Book a trip for a traveller","parameters":{"type":"object","properties":{"traveller":{"type":"object","properties":{"name":{"type":"string"},"age":{"type":"integer"}},"required":["name"]},"cities":{"type":"array","items":{"type":"string"}}},"required":["traveller","cities"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282894,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282894,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282895,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282895,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" book"}}],"created":1798282896,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282897,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"trip"}}],"created":1798282898,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282898,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282899,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"jgk4bR8hcRwOYJq5Sv20pHrOCVgEzjJs","type":"function","function":{"name":"book_trip","arguments":"{"}}]}}],"created":1798282917,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282919,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tra"}}]}}],"created":1798282920,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"v"}}]}}],"created":1798282921,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"eller"}}]}}],"created":1798282922,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282922,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798282923,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798282923,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282924,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282924,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798282925,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798282926,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ë"}}]}}],"created":1798282926,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798282927,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282927,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"age"}}]}}],"created":1798282928,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282929,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798282931,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798282932,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282933,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\""}}]}}],"created":1798282934,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]}}],"created":1798282935,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ities"}}]}}],"created":1798282936,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282936,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" [\""}}]}}],"created":1798282940,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798282943,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798282944,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282945,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Rome"}}]}}],"created":1798282946,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"]"}}]}}],"created":1798282947,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282948,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798282952,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282952,"id":"chatcmpl-goi2THgwZ6DyvpSBykzptmWvknAYILJH","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":68,"prompt_tokens":492,"total_tokens":560,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":483,"prompt_ms":30191.084,"prompt_per_token_ms":62.50742028985507,"prompt_per_second":15.998100631298964,"predicted_n":68,"predicted_ms":57759.585,"predicted_per_token_ms":849.4056617647059,"predicted_per_second":1.1772937773012047}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [490, 246, 244, 244, 240, 243, 240, 241, 349, 273, 274, 272, 276, 274, 275, 275, 274, 274, 272, 272, 273, 274,
        274, 274, 274, 273, 272, 272, 274, 272, 276, 274, 275, 276, 274, 274, 275, 274, 272, 782, 14]
      times: [31.0362, 31.8007, 32.6234, 33.3915, 34.1354, 34.8434, 35.4474, 36.2194, 53.759, 56.4065, 57.155, 57.9912, 58.6891,
        59.4331, 59.935, 60.587, 61.0544, 61.6392, 62.2725, 62.899, 63.4191, 63.8038, 64.5231, 65.355, 66.223, 68.3191, 69.3454,
        70.2111, 71.1506, 72.0751, 72.7805, 73.515, 76.7034, 80.483, 81.3509, 82.2183, 83.0949, 83.9677, 84.845, 88.7901,
        88.795]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Can you book a trip to Paris and Rome for Zoë, age 30? Use the book_trip tool."}],"tools":[{"type":"function","function":{"name":"book_trip","description":"Book a trip for a traveller","parameters":{"type":"object","properties":{"traveller":{"type":"object","properties":{"name":{"type":"string"},"age":{"type":"integer"}},"required":["name"]},"cities":{"type":"array","items":{"type":"string"}}},"required":["traveller","cities"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call book_trip.\n","tool_calls":[{"type":"function","function":{"name":"book_trip","arguments":"{\"traveller\": {\"name\": \"Zoë\", \"age\": 30},\"cities\": [\"Paris\", \"Rome\"]}"},"id":"h1hEAvB1d48WEOUiB5cUSNNfEG0B2vPL"}]}}],"created":1798283049,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":492,"total_tokens":560,"prompt_tokens_details":{"cached_tokens":491}},"id":"chatcmpl-AkBLXxNyfcugaeAvm1pJDIFw3jVJAjTW","timings":{"cache_n":491,"prompt_n":1,"prompt_ms":469.43,"prompt_per_token_ms":469.43,"prompt_per_second":2.1302430607332297,"predicted_n":68,"predicted_ms":96486.154,"predicted_per_token_ms":1418.9140294117647,"predicted_per_second":0.7047643333363666}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [871]
      times: [97.3003]
version: 1
