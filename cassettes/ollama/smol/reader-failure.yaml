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
        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225025,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225025,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225025,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225026,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" read"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225026,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225026,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"page"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225026,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225026,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225028,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_8xdj8fuy","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225028,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-768","object":"chat.completion.chunk","created":1798225028,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":415,"completion_tokens":50,"total_tokens":465}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 238, 234, 237, 234, 235, 369, 456]
      times: [8.3728, 8.401, 8.4303, 8.4533, 8.4794, 8.5096, 8.5467, 8.5763, 10.8939, 11.1145]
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
        {"id":"chatcmpl-501","object":"chat.completion","created":1798225038,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call read_page.\n","tool_calls":[{"id":"call_1ap1ohsq","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":415,"completion_tokens":50,"total_tokens":465}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [479]
      times: [9.3885]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_8xdj8fuy","type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"call_8xdj8fuy"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" read"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"page"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225046,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225047,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_0imfvpvn","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225047,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-389","object":"chat.completion.chunk","created":1798225047,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":498,"completion_tokens":49,"total_tokens":547}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 238, 234, 237, 234, 235, 369, 456]
      times: [8.307, 8.3381, 8.3667, 8.3892, 8.4138, 8.4378, 8.4619, 8.4938, 9.3859, 9.5692]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_8xdj8fuy","type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"call_8xdj8fuy"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-477","object":"chat.completion","created":1798225058,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call read_page.\n","tool_calls":[{"id":"call_v6fhmd3k","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"url\":\"https://example.com/news\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":498,"completion_tokens":49,"total_tokens":547}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [479]
      times: [10.9814]
version: 1
