interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284249,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284249,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284249,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284250,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" read"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284250,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284250,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"page"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284251,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284251,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284262,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_wzd39ks6","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284264,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-772","object":"chat.completion.chunk","created":1798284264,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":415,"completion_tokens":50,"total_tokens":465}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [234, 240, 238, 238, 234, 237, 234, 235, 369, 456]
      times: [15.6122, 15.9335, 16.268, 16.5872, 16.9021, 17.2243, 17.5386, 17.8495, 29.3421, 31.2396]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-990","object":"chat.completion","created":1798284296,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call read_page.\n","tool_calls":[{"id":"call_t2cq6oub","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":415,"completion_tokens":50,"total_tokens":465}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [479]
      times: [31.5471]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_wzd39ks6","type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"call_wzd39ks6"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284300,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284301,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284301,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284305,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" read"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284306,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284306,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"page"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284306,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284307,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284318,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_s9l7s1rp","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284320,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798284320,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":498,"completion_tokens":49,"total_tokens":547}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [234, 240, 238, 238, 234, 237, 234, 235, 369, 456]
      times: [4.3391, 4.8103, 5.1057, 9.6666, 9.9974, 10.3225, 10.6295, 10.9706, 22.0884, 24.4843]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_wzd39ks6","type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"call_wzd39ks6"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-241","object":"chat.completion","created":1798284383,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call read_page.\n","tool_calls":[{"id":"call_tww0dul8","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":498,"completion_tokens":49,"total_tokens":547}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [479]
      times: [62.4903]
version: 1
