interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"none","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" +"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ="},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283591,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283592,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283592,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283592,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283592,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-228","object":"chat.completion.chunk","created":1798283592,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":125,"completion_tokens":11,"total_tokens":136}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [219, 219, 220, 219, 219, 220, 219, 219, 219, 219, 450]
      times: [1.1636, 1.3062, 1.4594, 1.6139, 1.7533, 1.9083, 2.0524, 2.1953, 2.3384, 2.4823, 2.6363]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"reasoning_effort":"none","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-883","object":"chat.completion","created":1798283594,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"12 + 9 = 21."},"finish_reason":"stop"}],"usage":{"prompt_tokens":125,"completion_tokens":11,"total_tokens":136}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [293]
      times: [1.7894]
version: 1
