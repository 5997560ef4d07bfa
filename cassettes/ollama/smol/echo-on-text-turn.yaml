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
        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284132,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284133,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284133,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284133,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284133,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284134,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"8"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284134,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284135,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284135,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284135,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284136,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284137,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284137,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284138,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284138,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284138,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284138,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284139,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284139,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-302","object":"chat.completion.chunk","created":1798284139,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":119,"completion_tokens":24,"total_tokens":143}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 238, 236, 237, 234, 234, 237, 234, 234, 234, 235, 221, 225, 221, 219, 219, 219, 219, 450]
      times: [1.3217, 1.628, 1.9299, 2.2519, 2.5755, 2.9036, 3.2371, 3.8556, 4.1875, 4.4418, 4.7117, 6.2315, 6.4718, 6.7159,
        6.9558, 7.2195, 7.4694, 7.7277, 7.9875]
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
        {"id":"chatcmpl-801","object":"chat.completion","created":1798284149,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 13.","reasoning":"I need to add 8 and 5.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":119,"completion_tokens":24,"total_tokens":143}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [337]
      times: [9.6756]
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
        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284151,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284151,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284152,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284152,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284152,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284153,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"6"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284153,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284153,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284154,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284154,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284154,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284155,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284157,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284157,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284157,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284158,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284158,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284158,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"0"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284159,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284159,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-860","object":"chat.completion.chunk","created":1798284159,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":165,"completion_tokens":25,"total_tokens":190}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [234, 238, 236, 237, 234, 234, 237, 234, 234, 234, 235, 235, 221, 225, 221, 219, 219, 219, 219, 450]
      times: [2.3503, 2.6936, 3.0656, 3.4261, 3.7816, 4.1299, 4.4657, 4.8175, 5.2903, 5.546, 5.8621, 6.1872, 8.1891, 8.5086,
        8.8377, 9.1496, 9.4536, 9.7625, 10.1222, 10.4304]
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
        {"id":"chatcmpl-242","object":"chat.completion","created":1798284173,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is 10.","reasoning":"I need to add 6 and 4.\n\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":165,"completion_tokens":25,"total_tokens":190}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [339]
      times: [13.8955]
version: 1
