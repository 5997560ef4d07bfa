interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" recall"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224933,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224942,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224942,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n "},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224942,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224942,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"capital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224942,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224942,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224943,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224943,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224943,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224943,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224943,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798224943,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":154,"completion_tokens":11,"total_tokens":165}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [234, 238, 236, 240, 237, 241, 236, 240, 234, 235, 218, 219, 221, 221, 225, 221, 221, 223, 220, 220, 219, 450]
      times: [8.2292, 8.2478, 8.2651, 8.2831, 8.3005, 8.3188, 8.3365, 8.3552, 8.3761, 8.3952, 8.5102, 17.8408, 17.896, 17.9362,
        17.9753, 18.0112, 18.0522, 18.0899, 18.1242, 18.1535, 18.1834, 18.2111]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-478","object":"chat.completion","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\n  \"capital\": \"Paris\"\n}","reasoning":"I need to recall the capital of France.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":154,"completion_tokens":11,"total_tokens":165}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [367]
      times: [14.3367]
version: 1
