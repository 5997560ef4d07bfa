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
        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282121,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282121,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282154,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282154,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282154,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282155,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282155,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282155,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282156,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282156,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282160,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282160,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282161,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282161,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282162,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282162,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-841","object":"chat.completion.chunk","created":1798282162,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":118,"completion_tokens":21,"total_tokens":139}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      chunks: [234, 238, 236, 240, 237, 241, 236, 240, 234, 235, 221, 225, 221, 224, 219, 450]
      times: [0.6089, 0.7667, 33.4627, 33.8636, 34.3101, 34.6318, 34.9534, 35.3152, 35.6428, 36.2292, 39.7136, 40.3419, 40.7867,
        41.2293, 41.5892, 42.0419]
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
        {"id":"chatcmpl-363","object":"chat.completion","created":1798282175,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning":"I need to recall the capital of France.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":118,"completion_tokens":21,"total_tokens":139}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      chunks: [357]
      times: [12.6285]
version: 1
