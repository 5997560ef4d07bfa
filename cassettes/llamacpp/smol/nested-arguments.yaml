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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" book"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"trip"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225288,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Ry9ysjzO34p6ns6CK4qBZveYgsEViIrs","type":"function","function":{"name":"book_trip","arguments":"{"}}]}}],"created":1798225290,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tra"}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"v"}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"eller"}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225291,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ë"}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"age"}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225292,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"0"}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":",\""}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"c"}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ities"}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" [\""}}]}}],"created":1798225293,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798225294,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798225294,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225294,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Rome"}}]}}],"created":1798225294,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"]"}}]}}],"created":1798225294,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225294,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225295,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225295,"id":"chatcmpl-ZjKaMhKZvjt2XxyJ7JoLYdoUj3tOSaET","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":68,"prompt_tokens":492,"total_tokens":560,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":483,"prompt_ms":3944.856,"prompt_per_token_ms":8.167403726708075,"prompt_per_second":122.43792929323655,"predicted_n":68,"predicted_ms":7023.144,"predicted_per_token_ms":103.28152941176471,"predicted_per_second":9.682273352219461}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 244, 240, 243, 240, 241, 349, 273, 274, 272, 276, 274, 275, 275, 274, 274, 272, 272, 273, 274,
        274, 274, 274, 273, 272, 272, 274, 272, 276, 274, 275, 276, 274, 274, 275, 274, 272, 780, 14]
      times: [7.6327, 7.734, 7.8268, 7.9179, 8.0068, 8.0979, 8.185, 8.2828, 10.1522, 10.5849, 10.695, 10.8093, 10.9138, 11.017,
        11.1315, 11.2419, 11.3575, 11.4746, 11.5897, 11.7114, 11.8283, 11.9313, 12.0342, 12.1288, 12.2319, 12.4619, 12.5803,
        12.6941, 12.8249, 12.9581, 13.0772, 13.1959, 13.3121, 13.4271, 13.5374, 13.6484, 13.7574, 13.8534, 13.9496, 14.653,
        14.653]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call book_trip.\n","tool_calls":[{"type":"function","function":{"name":"book_trip","arguments":"{\"traveller\": {\"name\": \"Zoë\", \"age\": 30},\"cities\": [\"Paris\", \"Rome\"]}"},"id":"YvXkDBtRllNtYpJFKX1z6JE1Xu0hKVeJ"}]}}],"created":1798225312,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":492,"total_tokens":560,"prompt_tokens_details":{"cached_tokens":491}},"id":"chatcmpl-aVm2mPsRNJgmZtWZ9vdhBEiatNXOozez","timings":{"cache_n":491,"prompt_n":1,"prompt_ms":65.52,"prompt_per_token_ms":65.52,"prompt_per_second":15.262515262515263,"predicted_n":68,"predicted_ms":6501.623,"predicted_per_token_ms":95.61210294117646,"predicted_per_second":10.458926947932849}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [867]
      times: [17.3359]
version: 1
