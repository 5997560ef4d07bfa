interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"system","content":"You are a geography teacher.\nAnswer in one sentence. "},{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-26","object":"chat.completion.chunk","created":1798225076,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":125,"completion_tokens":21,"total_tokens":146}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      chunks: [233, 237, 235, 239, 236, 240, 235, 239, 233, 234, 220, 224, 220, 223, 218, 448]
      times: [6.4694, 6.5022, 6.5269, 6.5561, 6.5796, 6.6081, 6.6275, 6.6517, 6.6763, 6.6996, 6.8549, 6.8847, 6.9162, 6.9482,
        6.9744, 7.0058]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"system","content":"You are a geography teacher.\nAnswer in one sentence. "},{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-577","object":"chat.completion","created":1798225083,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning":"I need to recall the capital of France.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":125,"completion_tokens":21,"total_tokens":146}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: system-prompt
      fingerprint: 9407d489b05217fe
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
      chunks: [357]
      times: [6.7218]
version: 1
