interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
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
        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" together"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225020,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225021,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_xdtbdda1","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225022,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_hv9n22nj","index":1,"type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225022,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798225022,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":468,"completion_tokens":82,"total_tokens":550}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [232, 238, 236, 235, 232, 238, 235, 235, 232, 235, 240, 232, 233, 351, 347, 452]
      times: [7.0076, 7.0322, 7.0597, 7.0857, 7.1105, 7.1335, 7.1565, 7.184, 7.2155, 7.2475, 7.2771, 7.3031, 7.3308, 8.082,
        8.9953, 9.1865]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-50","object":"chat.completion","created":1798225033,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_weather and get_time together.\n","tool_calls":[{"id":"call_j36x6rwk","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}},{"id":"call_y0getv2w","index":1,"type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":468,"completion_tokens":82,"total_tokens":550}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [602]
      times: [10.4698]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_xdtbdda1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}},{"id":"call_hv9n22nj","type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}],"reasoning":"I should call get_weather and get_time together.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"call_xdtbdda1"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"call_hv9n22nj"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225041,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225041,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225041,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225041,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225041,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225041,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Lima"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-756","object":"chat.completion.chunk","created":1798225042,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":598,"completion_tokens":23,"total_tokens":621}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [234, 238, 237, 240, 234, 235, 220, 221, 219, 219, 219, 219, 219, 219, 221, 223, 219, 450]
      times: [8.7361, 8.7597, 8.7805, 8.8014, 8.8236, 8.8464, 9.0, 9.0259, 9.0607, 9.0829, 9.1088, 9.1325, 9.1563, 9.1809,
        9.2041, 9.2292, 9.2574, 9.2826]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_xdtbdda1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}},{"id":"call_hv9n22nj","type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}],"reasoning":"I should call get_weather and get_time together.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"call_xdtbdda1"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"call_hv9n22nj"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-190","object":"chat.completion","created":1798225052,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is 07:30 in Lima.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":598,"completion_tokens":23,"total_tokens":621}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [336]
      times: [9.9989]
version: 1
