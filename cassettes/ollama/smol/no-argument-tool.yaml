interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today? Use the get_date tool."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283725,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283725,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283725,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283726,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283726,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283727,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"date"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283727,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283728,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283768,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_49ssg9r2","index":0,"type":"function","function":{"name":"get_date","arguments":"{\"year\":2024,\"month\":12}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283771,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-881","object":"chat.completion.chunk","created":1798283771,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":395,"completion_tokens":53,"total_tokens":448}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [234, 240, 238, 237, 234, 237, 234, 235, 358, 456]
      times: [17.7127, 18.1228, 18.5615, 18.9868, 19.415, 19.8661, 20.2948, 20.8771, 61.5069, 64.1834]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today? Use the get_date tool."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-389","object":"chat.completion","created":1798283826,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_date.\n","tool_calls":[{"id":"call_u1goiobd","index":0,"type":"function","function":{"name":"get_date","arguments":"{\"year\":2024,\"month\":12}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":395,"completion_tokens":53,"total_tokens":448}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [467]
      times: [55.2348]
version: 1
