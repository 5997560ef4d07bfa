interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Colombia? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"capital","strict":true,"schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false}}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" Colombia"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224963,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n "},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"city"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Cart"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ag"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ena"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224969,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224970,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224970,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224970,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798224970,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":147,"completion_tokens":13,"total_tokens":160}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [234, 238, 236, 240, 237, 241, 236, 242, 234, 235, 218, 219, 221, 221, 222, 221, 221, 222, 220, 221, 220, 220,
        219, 450]
      times: [5.6517, 5.6755, 5.6995, 5.7292, 5.7604, 5.7847, 5.8134, 5.8393, 5.8676, 5.8918, 6.0626, 12.2043, 12.2389, 12.2752,
        12.3121, 12.3412, 12.3773, 12.4094, 12.4513, 12.486, 12.5192, 12.563, 12.595, 12.629]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Colombia? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"capital","strict":true,"schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false}}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-423","object":"chat.completion","created":1798224975,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\n  \"city\": \"Cartagena\"\n}","reasoning":"I need to recall the capital of Colombia.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":147,"completion_tokens":13,"total_tokens":160}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [370]
      times: [5.2619]
version: 1
