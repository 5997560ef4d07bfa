interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Peru?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284376,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284376,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284376,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284377,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284377,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284378,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284378,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284378,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" Peru"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284379,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284379,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284381,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284381,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284382,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284382,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Lima"},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284382,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284382,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-652","object":"chat.completion.chunk","created":1798284382,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":118,"completion_tokens":21,"total_tokens":139}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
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
      chunks: [234, 238, 236, 240, 237, 241, 236, 238, 234, 235, 221, 225, 221, 223, 219, 450]
      times: [5.1325, 5.5188, 5.8961, 6.2636, 6.6281, 7.0517, 7.4878, 7.8325, 8.2012, 8.5673, 10.4448, 10.6979, 10.9459, 11.1918,
        11.4476, 11.7074]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Peru?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-862","object":"chat.completion","created":1798284385,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is Lima.","reasoning":"I need to recall the capital of Peru.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":118,"completion_tokens":21,"total_tokens":139}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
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
      chunks: [354]
      times: [3.1557]
version: 1
