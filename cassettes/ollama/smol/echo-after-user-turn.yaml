interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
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
        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224899,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224900,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_ud1hfupn","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224900,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-179","object":"chat.completion.chunk","created":1798224900,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":409,"completion_tokens":44,"total_tokens":453}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 237, 234, 240, 234, 235, 352, 456]
      times: [2.8131, 2.8332, 2.8538, 2.8765, 2.8964, 2.9165, 2.9332, 2.952, 3.5769, 3.7805]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-190","object":"chat.completion","created":1798224901,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_weather.\n","tool_calls":[{"id":"call_8k80izum","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":409,"completion_tokens":44,"total_tokens":453}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [464]
      times: [1.102]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" currently"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" degrees"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224907,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Celsius"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224908,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224908,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Rome"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224908,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224908,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-52","object":"chat.completion.chunk","created":1798224908,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [233, 237, 236, 239, 233, 234, 219, 220, 227, 218, 218, 218, 225, 225, 220, 222, 218, 448]
      times: [5.9652, 5.986, 6.0086, 6.0306, 6.048, 6.0709, 6.1835, 6.2028, 6.2225, 6.2426, 6.2633, 6.2868, 6.3076, 6.3282,
        6.3483, 6.3695, 6.3907, 6.4156]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-398","object":"chat.completion","created":1798224915,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [359]
      times: [7.1288]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-148","object":"chat.completion","created":1798224923,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":470,"completion_tokens":23,"total_tokens":493}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:none
      ending: complete
      chunks: [359]
      times: [8.5815]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-117","object":"chat.completion","created":1798224932,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning
      ending: complete
      chunks: [359]
      times: [8.4555]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-8","object":"chat.completion","created":1798224941,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":470,"completion_tokens":23,"total_tokens":493}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning_content
      ending: complete
      chunks: [357]
      times: [9.6082]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"6b180307a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"6b180307a"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-284","object":"chat.completion","created":1798224950,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":470,"completion_tokens":23,"total_tokens":493}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:none
      ending: complete
      chunks: [359]
      times: [8.2749]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"6b180307a","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"6b180307a"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-443","object":"chat.completion","created":1798224956,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:reasoning
      ending: complete
      chunks: [359]
      times: [6.2434]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"},{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224961,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224961,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224961,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224961,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224961,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"8"},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-682","object":"chat.completion.chunk","created":1798224962,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":534,"completion_tokens":18,"total_tokens":552}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 237, 234, 235, 221, 225, 221, 219, 219, 219, 450]
      times: [5.4851, 5.5164, 5.5447, 5.5677, 5.5982, 5.6285, 5.8094, 5.8485, 5.8774, 5.9067, 5.9329, 5.9584, 5.984]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ud1hfupn","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_ud1hfupn"},{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-489","object":"chat.completion","created":1798224968,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 8.","reasoning":"I should call add.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":534,"completion_tokens":18,"total_tokens":552}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [332]
      times: [6.1622]
version: 1
