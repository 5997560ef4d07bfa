interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284257,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284257,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284258,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284258,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284258,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284259,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284259,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284259,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284260,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284260,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284260,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284261,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284261,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284263,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284263,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284263,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284263,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284264,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284264,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284264,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284265,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-568","object":"chat.completion.chunk","created":1798284265,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":121,"completion_tokens":26,"total_tokens":147}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [234, 238, 236, 237, 234, 234, 234, 237, 234, 234, 234, 234, 235, 221, 225, 221, 219, 219, 219, 219, 450]
      times: [1.5408, 1.8378, 2.1407, 2.4603, 2.7759, 3.0999, 3.4091, 3.7323, 4.0479, 4.3514, 4.6457, 4.964, 5.2785, 7.0993,
        7.3795, 7.6426, 7.8933, 8.1616, 8.433, 8.7032, 9.1089]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-907","object":"chat.completion","created":1798284273,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 42.","reasoning":"I need to add 17 and 25.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":121,"completion_tokens":26,"total_tokens":147}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [339]
      times: [8.7174]
version: 1
