interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Start with \"The answer is\"."}],"stop":["Paris"],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225063,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798225064,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":125,"completion_tokens":19,"total_tokens":144}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [233, 237, 235, 239, 236, 240, 235, 239, 233, 234, 220, 224, 220, 218, 448]
      times: [10.1683, 10.1991, 10.2368, 10.271, 10.2964, 10.3208, 10.3468, 10.3697, 10.3998, 10.4187, 10.5673, 10.6049, 10.6381,
        10.6696, 10.6707]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Start with \"The answer is\"."}],"stop":["Paris"],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-350","object":"chat.completion","created":1798225071,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is ","reasoning":"I need to recall the capital of France.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":125,"completion_tokens":19,"total_tokens":144}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [351]
      times: [7.0103]
version: 1
