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
        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283351,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283352,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283352,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283352,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283353,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283353,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283353,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283354,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283365,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_nps5beb0","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283368,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-968","object":"chat.completion.chunk","created":1798283368,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":409,"completion_tokens":44,"total_tokens":453}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 237, 234, 240, 234, 235, 352, 456]
      times: [12.9957, 13.3137, 13.6594, 14.0153, 14.3157, 14.612, 14.9154, 15.2313, 27.1261, 29.9681]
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
        {"id":"chatcmpl-13","object":"chat.completion","created":1798283385,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_weather.\n","tool_calls":[{"id":"call_apg4itaa","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":409,"completion_tokens":44,"total_tokens":453}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [463]
      times: [16.3567]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283388,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283389,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283389,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283389,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283390,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283391,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283393,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283393,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283393,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" currently"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283394,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283394,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283394,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283395,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" degrees"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283395,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Celsius"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283396,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283396,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Rome"},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283397,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283397,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-38","object":"chat.completion.chunk","created":1798283397,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [233, 237, 236, 239, 233, 234, 219, 220, 227, 218, 218, 218, 225, 225, 220, 222, 218, 448]
      times: [3.646, 3.9784, 4.3049, 4.6468, 4.8749, 5.8903, 7.83, 8.1586, 8.4768, 8.8143, 9.2386, 9.6569, 10.0352, 10.456,
        11.0026, 11.5422, 12.0484, 12.3716]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-38","object":"chat.completion","created":1798283407,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [358]
      times: [10.3013]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-984","object":"chat.completion","created":1798283422,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":470,"completion_tokens":23,"total_tokens":493}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:none
      ending: complete
      chunks: [359]
      times: [14.1988]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-808","object":"chat.completion","created":1798283441,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning
      ending: complete
      chunks: [359]
      times: [19.5986]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-467","object":"chat.completion","created":1798283456,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":470,"completion_tokens":23,"total_tokens":493}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning_content
      ending: complete
      chunks: [359]
      times: [14.436]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"e869dc3d2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"e869dc3d2"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-806","object":"chat.completion","created":1798283472,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":470,"completion_tokens":23,"total_tokens":493}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:none
      ending: complete
      chunks: [359]
      times: [15.902]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"e869dc3d2","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"e869dc3d2"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-329","object":"chat.completion","created":1798283489,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":23,"total_tokens":511}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:reasoning
      ending: complete
      chunks: [359]
      times: [17.4737]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"},{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283493,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283493,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283494,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283494,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283495,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283495,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283498,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283498,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283498,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283499,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283499,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"8"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283499,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283500,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798283500,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":534,"completion_tokens":18,"total_tokens":552}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 237, 234, 235, 221, 225, 221, 219, 219, 219, 450]
      times: [3.5983, 4.1311, 4.663, 5.2111, 5.7574, 6.2992, 8.7749, 9.0732, 9.379, 9.6906, 9.9695, 10.2713, 10.5637]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_nps5beb0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"call_nps5beb0"},{"role":"assistant","content":"It is currently 24 degrees Celsius in Rome.","reasoning":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-307","object":"chat.completion","created":1798283505,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 8.","reasoning":"I should call add.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":534,"completion_tokens":18,"total_tokens":552}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [332]
      times: [5.4068]
version: 1
