interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"8"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-13","object":"chat.completion.chunk","created":1798224902,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":119,"completion_tokens":24,"total_tokens":143}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [233, 237, 235, 236, 233, 233, 236, 233, 233, 233, 234, 220, 224, 220, 218, 218, 218, 218, 448]
      times: [1.5249, 1.5434, 1.5638, 1.5858, 1.5985, 1.617, 1.6342, 1.6516, 1.6696, 1.6862, 1.7051, 1.8497, 1.8678, 1.8855,
        1.9028, 1.9202, 1.9456, 1.9588, 1.976]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-773","object":"chat.completion","created":1798224908,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 13.","reasoning":"I need to add 8 and 5.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":119,"completion_tokens":24,"total_tokens":143}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [337]
      times: [6.4019]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"},{"role":"assistant","content":"The answer is 13.","reasoning":"I need to add 8 and 5.\n"},{"role":"user","content":"What is that plus 4?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"6"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-791","object":"chat.completion.chunk","created":1798224916,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":165,"completion_tokens":25,"total_tokens":190}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [234, 238, 236, 237, 234, 234, 237, 234, 234, 234, 235, 235, 221, 225, 221, 219, 219, 219, 219, 450]
      times: [7.0798, 7.1189, 7.1376, 7.1664, 7.1815, 7.2021, 7.2288, 7.2412, 7.2612, 7.2836, 7.3066, 7.328, 7.4433, 7.4631,
        7.4819, 7.5011, 7.5248, 7.5445, 7.5666, 7.5841]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"},{"role":"assistant","content":"The answer is 13.","reasoning":"I need to add 8 and 5.\n"},{"role":"user","content":"What is that plus 4?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-984","object":"chat.completion","created":1798224924,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 10.","reasoning":"I need to add 6 and 4.\n\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":165,"completion_tokens":25,"total_tokens":190}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [339]
      times: [8.3866]
version: 1
