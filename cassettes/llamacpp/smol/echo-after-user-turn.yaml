interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225195,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225195,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225195,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225196,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225196,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225196,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225196,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225196,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225196,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225197,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225197,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Rome"}}]}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225198,"id":"chatcmpl-gjgs4pvz2ad2IQKbJFFKcejDz2hznoVd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":424,"prompt_ms":2390.934,"prompt_per_token_ms":5.638995283018868,"prompt_per_second":177.33655550508712,"predicted_n":44,"predicted_ms":2977.011,"predicted_per_token_ms":67.65934090909091,"predicted_per_second":14.779925233732762}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 275, 273, 272, 780, 14]
      times: [2.4068, 2.4831, 2.5555, 2.6296, 2.7091, 2.773, 2.8343, 2.9018, 4.199, 4.4768, 4.5427, 4.6161, 4.6948, 4.7701,
        4.8369, 4.9014, 5.3805, 5.3806]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"},"id":"R68SLBKzygRlhjRuRGO0Hly4XQYlltxE"}]}}],"created":1798225211,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":423}},"id":"chatcmpl-vQ2GuxeUImqLDBxIxpoE21Wy1qwluY77","timings":{"cache_n":423,"prompt_n":1,"prompt_ms":68.05,"prompt_per_token_ms":68.05,"prompt_per_second":14.695077149155034,"predicted_n":44,"predicted_ms":3366.556,"predicted_per_token_ms":76.51263636363636,"predicted_per_second":13.069736549755891}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [807]
      times: [12.7251]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225218,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Rome"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" currently"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798225219,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225220,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225220,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225220,"id":"chatcmpl-QbTbjN8Ut19zwSsacL5ozyd1qrsu3sAR","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":467}},"timings":{"cache_n":467,"prompt_n":36,"prompt_ms":1878.484,"prompt_per_token_ms":52.18011111111111,"prompt_per_second":19.164390008112925,"predicted_n":21,"predicted_ms":1708.108,"predicted_per_token_ms":81.33847619047619,"predicted_per_second":12.294304575588898}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [490, 244, 243, 246, 240, 241, 233, 232, 239, 230, 230, 230, 237, 237, 230, 777, 14]
      times: [6.8499, 6.9436, 7.0314, 7.1342, 7.2304, 7.3154, 7.806, 7.8876, 7.9685, 8.0494, 8.1434, 8.2308, 8.3112, 8.3947,
        8.4758, 8.5577, 8.5577]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225232,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":502}},"id":"chatcmpl-3Om3A34Vz9Mo7QYVy282628xcnwNMUYG","timings":{"cache_n":502,"prompt_n":1,"prompt_ms":86.425,"prompt_per_token_ms":86.425,"prompt_per_second":11.570726063060457,"predicted_n":21,"predicted_ms":2055.233,"predicted_per_token_ms":97.8682380952381,"predicted_per_second":10.217819585419267}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [687]
      times: [12.0544]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225240,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":486,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-jc1mhGYgzY5kBVALBTCWgYyhYJkSeriy","timings":{"cache_n":421,"prompt_n":65,"prompt_ms":1002.516,"prompt_per_token_ms":15.423323076923076,"prompt_per_second":64.8368704339881,"predicted_n":21,"predicted_ms":1497.148,"predicted_per_token_ms":71.2927619047619,"predicted_per_second":14.026669374036501}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:none
      ending: complete
      chunks: [700]
      times: [8.7298]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225250,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-YO2T3Msal12IOkO3aqJzQfMX4wyG4I8E","timings":{"cache_n":421,"prompt_n":82,"prompt_ms":1109.759,"prompt_per_token_ms":13.533646341463415,"prompt_per_second":73.88991663955868,"predicted_n":21,"predicted_ms":2128.761,"predicted_per_token_ms":101.36957142857143,"predicted_per_second":9.864893240716079}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning_content
      ending: complete
      chunks: [702]
      times: [9.2309]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225256,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":486,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-ch1QcTzBl98p1Znb88h6QllZMPqa52Fy","timings":{"cache_n":421,"prompt_n":65,"prompt_ms":1000.44,"prompt_per_token_ms":15.391384615384617,"prompt_per_second":64.97141257846548,"predicted_n":21,"predicted_ms":1674.254,"predicted_per_token_ms":79.72638095238095,"predicted_per_second":12.542899703390285}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning
      ending: complete
      chunks: [701]
      times: [5.9891]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"0d15adbce","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"0d15adbce"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225260,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":486,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-rq0rShVwIyuqhCXBS7tCIb2EgHB0QstG","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":63.601,"prompt_per_token_ms":63.601,"prompt_per_second":15.7230232229053,"predicted_n":21,"predicted_ms":1404.261,"predicted_per_token_ms":66.86957142857143,"predicted_per_second":14.95448495685631}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:none
      ending: complete
      chunks: [685]
      times: [4.7396]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"0d15adbce","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"0d15adbce"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798225266,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-jDwDO4sSEvYstXeks9hB3eodnoOqPzvZ","timings":{"cache_n":421,"prompt_n":82,"prompt_ms":800.58,"prompt_per_token_ms":9.763170731707318,"prompt_per_second":102.42574133753028,"predicted_n":21,"predicted_ms":1885.156,"predicted_per_token_ms":89.76933333333334,"predicted_per_second":11.139661651343445}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:reasoning_content
      ending: complete
      chunks: [700]
      times: [5.8913]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"},{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225271,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225271,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"math"}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225272,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ObqLaKnX6ceyN80OkTgBL6pOGrfvVKgz","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225274,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Rome"}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225275,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225276,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225276,"id":"chatcmpl-4dFwi3bdMBApHhZhOXVs1AaUNHLVO1Wh","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":546,"total_tokens":590,"prompt_tokens_details":{"cached_tokens":523}},"timings":{"cache_n":523,"prompt_n":23,"prompt_ms":1381.528,"prompt_per_token_ms":60.066434782608695,"prompt_per_second":16.64823297102918,"predicted_n":44,"predicted_ms":4823.815,"predicted_per_token_ms":109.63215909090908,"predicted_per_second":9.121411165229182}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [490, 246, 244, 243, 240, 243, 240, 241, 351, 273, 275, 274, 274, 275, 273, 272, 783, 14]
      times: [5.1724, 5.2598, 5.3533, 5.4433, 5.5376, 5.6306, 5.7419, 5.8333, 8.0067, 8.4976, 8.6094, 8.7252, 8.844, 8.9618,
        9.0806, 9.1989, 9.9933, 9.9933]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"tI7GWI1O0K5UEPkT8kMKr4HzdNrH6qeZ"},{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The result is 8.","reasoning_content":"I should call add.\n"}}],"created":1798225282,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":546,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":545}},"id":"chatcmpl-dFYqUZOeAjwrZkXBik3B2Kff4gzeJtWP","timings":{"cache_n":545,"prompt_n":1,"prompt_ms":114.09,"prompt_per_token_ms":114.09,"prompt_per_second":8.765010079761591,"predicted_n":18,"predicted_ms":1930.403,"predicted_per_token_ms":107.24461111111111,"predicted_per_second":9.324477842191502}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [666]
      times: [5.9186]
version: 1
