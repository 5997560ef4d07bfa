interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282300,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282301,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282301,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282302,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" City"},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282303,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282309,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" Light"},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282310,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282311,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" has"},"finish_reason":null}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282311,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-428","object":"chat.completion.chunk","created":1798282311,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":124,"completion_tokens":8,"total_tokens":132}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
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
      chunks: [238, 234, 237, 238, 236, 239, 234, 237, 451]
      times: [3.5593, 4.185, 4.9064, 5.7914, 6.3035, 12.5826, 13.142, 14.0439, 14.1143]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"temperature":0,"messages":[{"role":"user","content":"What is the history of Paris? Answer in five long paragraphs."}],"max_tokens":8,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-419","object":"chat.completion","created":1798282320,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Paris, the City of Light, has"},"finish_reason":"length"}],"usage":{"prompt_tokens":124,"completion_tokens":8,"total_tokens":132}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: token-cap
      fingerprint: 8307a22def5d4f53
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
      chunks: [326]
      times: [9.8787]
version: 1
