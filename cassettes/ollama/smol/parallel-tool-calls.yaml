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
        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283351,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283352,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283352,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283352,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283353,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283353,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283353,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283354,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283354,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283354,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283355,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" together"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283355,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283355,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283368,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_iqz2qcjz","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283379,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_kr3i6asl","index":1,"type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283381,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1798283381,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":468,"completion_tokens":82,"total_tokens":550}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 237, 234, 240, 237, 237, 234, 237, 242, 234, 235, 353, 349, 456]
      times: [13.0085, 13.319, 13.6641, 14.0239, 14.3198, 14.6217, 14.921, 15.2396, 15.5652, 15.8688, 16.1894, 16.5157, 16.8265,
        29.1754, 40.5786, 42.8187]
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
        {"id":"chatcmpl-756","object":"chat.completion","created":1798283422,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_weather and get_time together.\n","tool_calls":[{"id":"call_usgf02lr","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}},{"id":"call_hpco2bwd","index":1,"type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":468,"completion_tokens":82,"total_tokens":550}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [603]
      times: [40.8258]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_iqz2qcjz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}},{"id":"call_kr3i6asl","type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}],"reasoning":"I should call get_weather and get_time together.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"call_iqz2qcjz"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"call_kr3i6asl"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283432,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283432,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283433,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283433,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283434,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283434,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283437,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283438,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283438,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283439,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283439,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283439,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283440,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283440,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283441,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283441,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Lima"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283442,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283442,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798283442,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":598,"completion_tokens":23,"total_tokens":621}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [234, 238, 237, 240, 234, 235, 220, 221, 219, 219, 219, 219, 219, 219, 221, 223, 219, 450]
      times: [9.6776, 10.1542, 10.6235, 11.1861, 11.7025, 12.1931, 15.1962, 15.6946, 16.1494, 16.5724, 16.9452, 17.3581, 17.8059,
        18.2718, 18.7438, 19.1588, 19.6261, 19.934]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_iqz2qcjz","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}},{"id":"call_kr3i6asl","type":"function","function":{"name":"get_time","arguments":"{\"city\":\"Lima\"}"}}],"reasoning":"I should call get_weather and get_time together.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"call_iqz2qcjz"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"call_kr3i6asl"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-521","object":"chat.completion","created":1798283456,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is 07:30 in Lima.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":598,"completion_tokens":23,"total_tokens":621}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [336]
      times: [14.292]
version: 1
