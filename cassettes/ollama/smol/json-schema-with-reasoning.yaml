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
        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" add"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224971,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n "},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"sum"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-439","object":"chat.completion.chunk","created":1798224973,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":153,"completion_tokens":11,"total_tokens":164}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 238, 236, 237, 234, 234, 234, 237, 234, 234, 234, 234, 235, 218, 219, 221, 221, 221, 221, 219, 219, 219,
        220, 219, 450]
      times: [2.6179, 2.6433, 2.6733, 2.6997, 2.7259, 2.7515, 2.7813, 2.8082, 2.8351, 2.8634, 2.89, 2.9214, 2.9472, 3.1089,
        4.8066, 4.8427, 4.8801, 4.9129, 4.9459, 4.9825, 5.011, 5.0453, 5.072, 5.1022, 5.1309]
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
        {"id":"chatcmpl-735","object":"chat.completion","created":1798224995,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\n  \"sum\": 42\n}","reasoning":"I need to add 17 and 25.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":153,"completion_tokens":11,"total_tokens":164}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      times: [21.6707]
version: 1
