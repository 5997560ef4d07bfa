interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"addition","strict":true,"schema":{"type":"object","properties":{"sum":{"type":"integer"}},"required":["sum"],"additionalProperties":false}}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284170,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284171,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284171,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284171,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284172,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284172,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284172,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284173,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284173,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284173,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284174,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284174,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284175,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284177,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284178,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284179,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n "},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284179,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284179,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"sum"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284180,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284180,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284180,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284181,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284181,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284181,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284181,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-920","object":"chat.completion.chunk","created":1798284181,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":153,"completion_tokens":11,"total_tokens":164}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      chunks: [234, 238, 236, 237, 234, 234, 234, 237, 234, 234, 234, 234, 235, 218, 219, 221, 221, 221, 221, 219, 219, 219,
        220, 219, 450]
      times: [1.5832, 1.9051, 2.2221, 2.549, 2.8729, 3.2066, 3.5493, 3.8917, 4.2344, 4.6518, 4.8801, 5.7517, 6.089, 8.1424,
        9.6781, 9.9665, 10.2922, 10.6555, 11.0136, 11.3141, 11.5994, 11.8843, 12.1753, 12.452, 12.748]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"addition","strict":true,"schema":{"type":"object","properties":{"sum":{"type":"integer"}},"required":["sum"],"additionalProperties":false}}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-575","object":"chat.completion","created":1798284193,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\n  \"sum\": 42\n}","reasoning":"I need to add 17 and 25.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":153,"completion_tokens":11,"total_tokens":164}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      chunks: [341]
      times: [11.9898]
version: 1
