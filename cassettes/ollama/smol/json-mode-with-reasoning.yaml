interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224952,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n "},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"sum"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224957,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224958,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224958,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224958,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224958,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-53","object":"chat.completion.chunk","created":1798224958,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":160,"completion_tokens":11,"total_tokens":171}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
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
      chunks: [233, 237, 235, 236, 233, 233, 233, 236, 233, 233, 233, 233, 234, 217, 218, 220, 220, 220, 220, 218, 218, 218,
        219, 218, 448]
      times: [4.7972, 4.8229, 4.8492, 4.8807, 4.9133, 4.937, 4.9626, 4.985, 5.0122, 5.0415, 5.1034, 5.1447, 5.1891, 5.3304,
        10.4507, 10.4765, 10.5144, 10.5448, 10.5701, 10.6011, 10.632, 10.66, 10.6888, 10.7171, 10.7408]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-576","object":"chat.completion","created":1798224970,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\n  \"sum\": 42\n}","reasoning":"I need to add 17 and 25.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":160,"completion_tokens":11,"total_tokens":171}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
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
      chunks: [341]
      times: [12.8692]
version: 1
