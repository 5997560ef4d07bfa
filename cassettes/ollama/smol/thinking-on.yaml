interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"stream_options":{"include_usage":true},"reasoning_effort":"medium","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225089,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-332","object":"chat.completion.chunk","created":1798225090,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":120,"completion_tokens":25,"total_tokens":145}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [234, 238, 236, 237, 234, 234, 234, 237, 234, 234, 234, 235, 221, 225, 221, 219, 219, 219, 219, 450]
      times: [5.9104, 5.9374, 5.9644, 5.9911, 6.0133, 6.0393, 6.0603, 6.0896, 6.1169, 6.1409, 6.1662, 6.1924, 6.3211, 6.341,
        6.365, 6.3852, 6.4047, 6.425, 6.4456, 6.4659]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"reasoning_effort":"medium","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-637","object":"chat.completion","created":1798225094,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 21.","reasoning":"I need to add 12 and 9.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":120,"completion_tokens":25,"total_tokens":145}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [338]
      times: [4.7075]
version: 1
