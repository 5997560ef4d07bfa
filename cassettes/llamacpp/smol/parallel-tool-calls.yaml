interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282258,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282258,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282259,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282259,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282260,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282260,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798282261,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798282261,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282262,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282262,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"time"}}],"created":1798282263,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282263,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282264,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"1zXBYZ8xwEYwqL4Pdg5d1QqaCJ1BQrXb","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798282273,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282275,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798282275,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282276,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282276,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798282276,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282277,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282277,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"NE03Njf5WtWPCdRxQcMZbLPsQgqsIxU9","type":"function","function":{"name":"get_time","arguments":"{"}}]}}],"created":1798282290,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798282291,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798282291,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798282291,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798282292,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"L"}}]}}],"created":1798282292,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"ima"}}]}}],"created":1798282292,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798282292,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798282293,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798282295,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282295,"id":"chatcmpl-Tu4VHmUqxPuSL9gaNAVhra7e1tlZKcGY","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":81,"prompt_tokens":498,"total_tokens":579,"prompt_tokens_details":{"cached_tokens":466}},"timings":{"cache_n":466,"prompt_n":32,"prompt_ms":6527.358,"prompt_per_token_ms":203.9799375,"prompt_per_second":4.9024429179462805,"predicted_n":81,"predicted_ms":37341.705,"predicted_per_token_ms":461.0087037037037,"predicted_per_second":2.1691564431779424}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [490, 246, 244, 243, 240, 246, 243, 243, 240, 243, 240, 241, 351, 273, 275, 274, 274, 276, 273, 272, 348, 273,
        275, 274, 274, 272, 274, 273, 272, 778, 14]
      times: [7.3807, 7.9679, 8.5579, 9.1108, 9.5831, 10.0767, 10.5291, 11.0287, 11.6123, 12.1751, 12.6475, 13.1074, 22.6387,
        24.2306, 24.6216, 25.012, 25.4067, 25.791, 26.2463, 26.6385, 39.1822, 40.3088, 40.5333, 40.7489, 41.0036, 41.2133,
        41.4467, 41.7794, 42.2495, 44.7233, 44.7234]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather and get_time.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"9JcfPCA4fU1hOwMUsj7atMAGaSWjv9uz"},{"type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"},"id":"p6RDQEkwhzGRBFWK1qlpZHt3gtEyjruU"}]}}],"created":1798282364,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":498,"total_tokens":579,"prompt_tokens_details":{"cached_tokens":497}},"id":"chatcmpl-3iCNrBKCy4IkwkB4HjrdsyxC0QtVGL0q","timings":{"cache_n":497,"prompt_n":1,"prompt_ms":386.231,"prompt_per_token_ms":386.231,"prompt_per_second":2.589124125199686,"predicted_n":81,"predicted_ms":68166.901,"predicted_per_token_ms":841.5666790123456,"predicted_per_second":1.1882599738544664}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [951]
      times: [68.8668]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"1zXBYZ8xwEYwqL4Pdg5d1QqaCJ1BQrXb","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"NE03Njf5WtWPCdRxQcMZbLPsQgqsIxU9","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning_content":"I should call get_weather and get_time.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"1zXBYZ8xwEYwqL4Pdg5d1QqaCJ1BQrXb"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"NE03Njf5WtWPCdRxQcMZbLPsQgqsIxU9"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282375,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282375,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798282376,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798282377,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798282378,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282378,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282379,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798282384,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798282384,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282384,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798282388,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798282389,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798282390,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798282391,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798282391,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798282392,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798282393,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282393,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798282394,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798282395,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798282395,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798282396,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798282397,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798282398,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282398,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282398,"id":"chatcmpl-uMFHwM5IR9Z87VACuCd6iEMg92gmYzTD","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":29,"prompt_tokens":640,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":546}},"timings":{"cache_n":546,"prompt_n":94,"prompt_ms":10783.291,"prompt_per_token_ms":114.71586170212765,"prompt_per_second":8.717190327145953,"predicted_n":29,"predicted_ms":22895.128,"predicted_per_token_ms":789.4871724137931,"predicted_per_second":1.2666450259636022}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 243, 246, 240, 241, 231, 232, 230, 230, 230, 237, 237, 232, 235, 232, 230, 230, 230, 230, 230, 230,
        230, 779, 14]
      times: [11.1512, 11.8616, 12.6659, 13.4187, 14.1597, 14.916, 19.4745, 19.8143, 20.1182, 23.8954, 24.7585, 25.601, 26.2847,
        26.9393, 27.6309, 28.2979, 28.7296, 29.5491, 30.383, 31.2594, 32.1429, 32.8601, 33.4954, 34.0428, 34.043]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"1zXBYZ8xwEYwqL4Pdg5d1QqaCJ1BQrXb","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"NE03Njf5WtWPCdRxQcMZbLPsQgqsIxU9","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning_content":"I should call get_weather and get_time.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"1zXBYZ8xwEYwqL4Pdg5d1QqaCJ1BQrXb"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"NE03Njf5WtWPCdRxQcMZbLPsQgqsIxU9"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is 18 degrees Celsius in Paris at 07:30.","reasoning_content":"I have the result.\n"}}],"created":1798282428,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":640,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":639}},"id":"chatcmpl-jZavs0Zk30mxl33ejPjjVdI0l67WTUwg","timings":{"cache_n":639,"prompt_n":1,"prompt_ms":562.14,"prompt_per_token_ms":562.14,"prompt_per_second":1.7789162841996655,"predicted_n":29,"predicted_ms":28984.177,"predicted_per_token_ms":999.4543793103448,"predicted_per_second":1.0005459185541132}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [695]
      times: [29.9023]
version: 1
