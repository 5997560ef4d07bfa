interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1798224972,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":118,"completion_tokens":21,"total_tokens":139}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [234, 238, 236, 240, 237, 241, 236, 240, 234, 235, 221, 225, 221, 224, 219, 450]
      times: [1.4156, 1.4383, 1.4622, 1.4853, 1.5141, 1.535, 1.5561, 1.5848, 1.6118, 1.6436, 1.8073, 1.8327, 1.8607, 1.8885,
        1.9145, 1.9437]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-16","object":"chat.completion","created":1798224977,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning":"I need to recall the capital of France.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":118,"completion_tokens":21,"total_tokens":139}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [356]
      times: [4.7971]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"The answer is Paris.","reasoning":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" Spain"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Madrid"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798224994,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":162,"completion_tokens":22,"total_tokens":184}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [234, 238, 236, 240, 237, 241, 236, 239, 234, 235, 235, 221, 225, 221, 225, 219, 450]
      times: [16.3887, 16.4118, 16.4358, 16.4566, 16.4844, 16.5101, 16.5402, 16.5709, 16.6006, 16.6297, 16.6555, 16.8237,
        16.8505, 16.8739, 16.8975, 16.9213, 16.9442]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"The answer is Paris.","reasoning":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-607","object":"chat.completion","created":1798225001,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is Madrid.","reasoning":"I need to recall the capital of Spain.\n\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":162,"completion_tokens":22,"total_tokens":184}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      times: [6.4882]
version: 1
