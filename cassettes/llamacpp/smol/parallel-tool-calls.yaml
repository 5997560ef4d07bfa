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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"time"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225338,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0kT5doVCNh80BPULVb0fsllYHoAbT0Ha","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225340,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225341,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"KfmNYrqoqSaCSv5xhPxxtDAQ93Z0IzUW","type":"function","function":{"name":"get_time","arguments":"{"}}]}}],"created":1798225344,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798225344,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798225344,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798225344,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798225344,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"L"}}]}}],"created":1798225345,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"ima"}}]}}],"created":1798225345,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798225345,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798225345,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225346,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225346,"id":"chatcmpl-HYiYfyGi09KqpwMN0FB4AG68o4vl6aW9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":81,"prompt_tokens":498,"total_tokens":579,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":489,"prompt_ms":3390.827,"prompt_per_token_ms":6.934206543967281,"prompt_per_second":144.21260654111813,"predicted_n":81,"predicted_ms":8038.399,"predicted_per_token_ms":99.2394938271605,"predicted_per_second":10.076633419167175}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 246, 243, 243, 240, 243, 240, 241, 351, 273, 275, 274, 274, 276, 273, 272, 348, 273,
        275, 274, 274, 272, 274, 273, 272, 779, 14]
      times: [8.2104, 8.2819, 8.3511, 8.4337, 8.5217, 8.5913, 8.6642, 8.7558, 8.8397, 8.926, 9.0142, 9.1115, 10.9595, 11.3743,
        11.4863, 11.5972, 11.7215, 11.8353, 11.9469, 12.0443, 14.357, 14.8403, 14.9582, 15.051, 15.1509, 15.239, 15.3372,
        15.4283, 15.5156, 16.2486, 16.2486]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather and get_time.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"KQu17jXJOkygsyjJs1zDGsmrRS34gOHT"},{"type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"},"id":"Tq9ZSo48FlnsarjvMq5fdG6YaAc0ABpS"}]}}],"created":1798225360,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":498,"total_tokens":579,"prompt_tokens_details":{"cached_tokens":497}},"id":"chatcmpl-byilzwkpKceuOGIMKJm4jEfgB2lRJaj6","timings":{"cache_n":497,"prompt_n":1,"prompt_ms":82.47,"prompt_per_token_ms":82.47,"prompt_per_second":12.125621438098703,"predicted_n":81,"predicted_ms":6396.124,"predicted_per_token_ms":78.9644938271605,"predicted_per_second":12.663919586299453}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [946]
      times: [14.6715]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"0kT5doVCNh80BPULVb0fsllYHoAbT0Ha","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"KfmNYrqoqSaCSv5xhPxxtDAQ93Z0IzUW","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning_content":"I should call get_weather and get_time.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"0kT5doVCNh80BPULVb0fsllYHoAbT0Ha"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"KfmNYrqoqSaCSv5xhPxxtDAQ93Z0IzUW"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225367,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798225368,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798225369,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225370,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225370,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225370,"id":"chatcmpl-CMjY6nANgH2FrO6Dma2mYHUSy0Egb1VM","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":640,"total_tokens":671,"prompt_tokens_details":{"cached_tokens":546}},"timings":{"cache_n":546,"prompt_n":94,"prompt_ms":1604.939,"prompt_per_token_ms":17.07381914893617,"prompt_per_second":58.56920418782271,"predicted_n":31,"predicted_ms":3070.036,"predicted_per_token_ms":99.03341935483871,"predicted_per_second":10.097601461350942}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 243, 246, 240, 241, 231, 232, 230, 230, 230, 237, 237, 232, 235, 233, 230, 230, 230, 230, 230, 230,
        232, 234, 230, 776, 14]
      times: [6.3024, 6.4311, 6.555, 6.6869, 6.8021, 6.9151, 7.4987, 7.5857, 7.6775, 7.7669, 7.8584, 7.9407, 8.0504, 8.1535,
        8.2435, 8.3336, 8.4179, 8.5001, 8.5956, 8.7045, 8.8196, 8.9352, 9.0624, 9.1616, 9.253, 9.372, 9.3721]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"0kT5doVCNh80BPULVb0fsllYHoAbT0Ha","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"KfmNYrqoqSaCSv5xhPxxtDAQ93Z0IzUW","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning_content":"I should call get_weather and get_time.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"0kT5doVCNh80BPULVb0fsllYHoAbT0Ha"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"KfmNYrqoqSaCSv5xhPxxtDAQ93Z0IzUW"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is 18 degrees Celsius in Paris at 07:30.","reasoning_content":"I have the result.\n"}}],"created":1798225378,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":640,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":639}},"id":"chatcmpl-8Zlat62dXCt93outUfwIkxISWYCSB6bo","timings":{"cache_n":639,"prompt_n":1,"prompt_ms":88.246,"prompt_per_token_ms":88.246,"prompt_per_second":11.331958389048795,"predicted_n":29,"predicted_ms":2814.529,"predicted_per_token_ms":97.05272413793104,"predicted_per_second":10.303677808969102}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [694]
      times: [8.7894]
version: 1
