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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798281558,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798281558,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798281559,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798281559,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798281560,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798281560,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798281561,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798281561,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798281562,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ltQOWU4AoawpizGMKOCh6KFIeJJSOTDX","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798281579,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798281582,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798281582,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798281583,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798281584,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798281584,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798281585,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798281586,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798281590,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798281590,"id":"chatcmpl-rKckgFNxDpCiu2jFx5MQkIdiaAeLCFdh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":424,"prompt_ms":29033.1,"prompt_per_token_ms":68.47429245283018,"prompt_per_second":14.604020927837539,"predicted_n":44,"predicted_ms":31531.154,"predicted_per_token_ms":716.6171363636363,"predicted_per_second":1.39544527929425}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 276, 273, 272, 778, 14]
      times: [29.3103, 29.7363, 30.1566, 30.7328, 31.302, 31.8871, 32.3149, 32.7215, 49.9212, 52.9145, 53.5842, 54.1986, 54.9275,
        55.5831, 56.2291, 56.8446, 60.8426, 60.8427]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"s4kjpTCuM1nsEbbCVjkHg4vKlojTnBGJ"}]}}],"created":1798281607,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":423}},"id":"chatcmpl-F3BKTi4TozM6piHHQ0Tw37LbG3Yyeq2e","timings":{"cache_n":423,"prompt_n":1,"prompt_ms":416.894,"prompt_per_token_ms":416.894,"prompt_per_second":2.3986912740408832,"predicted_n":44,"predicted_ms":16891.744,"predicted_per_token_ms":383.9032727272727,"predicted_per_second":2.6048228057446288}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [813]
      times: [17.3723]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"ltQOWU4AoawpizGMKOCh6KFIeJJSOTDX","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"ltQOWU4AoawpizGMKOCh6KFIeJJSOTDX"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Paris is currently 18 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798281621,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":467}},"id":"chatcmpl-PVhoXtUxSzPaEa1JdFEa7D7qFuyOdvXE","timings":{"cache_n":467,"prompt_n":36,"prompt_ms":5655.124,"prompt_per_token_ms":157.08677777777777,"prompt_per_second":6.365908156921051,"predicted_n":21,"predicted_ms":8569.004,"predicted_per_token_ms":408.0478095238096,"predicted_per_second":2.4506932194220004}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [703]
      times: [14.3377]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"ltQOWU4AoawpizGMKOCh6KFIeJJSOTDX","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"ltQOWU4AoawpizGMKOCh6KFIeJJSOTDX"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798281622,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798281622,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798281622,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798281623,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798281623,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798281624,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798281624,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Paris"}}],"created":1798281627,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798281627,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" currently"}}],"created":1798281627,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798281628,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798281628,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798281629,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798281629,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798281630,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798281630,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798281631,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798281631,"id":"chatcmpl-7otDIRvZMyHjoaLmNfDEACBLy5zrRoJy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":502}},"timings":{"cache_n":502,"prompt_n":1,"prompt_ms":404.074,"prompt_per_token_ms":404.074,"prompt_per_second":2.4747942208605354,"predicted_n":21,"predicted_ms":8936.894,"predicted_per_token_ms":425.56638095238094,"predicted_per_second":2.349809676605765}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 243, 246, 240, 241, 234, 232, 239, 230, 230, 230, 237, 237, 230, 765, 14]
      times: [0.4768, 0.8584, 1.2759, 1.6511, 2.1276, 2.6328, 5.1634, 5.5916, 6.0546, 6.5703, 7.0092, 7.4723, 7.9445, 8.4261,
        8.9056, 9.4125, 9.4126]
version: 1
...
