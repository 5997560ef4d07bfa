interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Can you book a trip to Paris and Rome for Zoë, age 30? Use the book_trip tool."}],"tools":[{"type":"function","function":{"name":"book_trip","description":"Book a trip for a traveller","parameters":{"type":"object","properties":{"traveller":{"type":"object","properties":{"name":{"type":"string"},"age":{"type":"integer"}},"required":["name"]},"cities":{"type":"array","items":{"type":"string"}}},"required":["traveller","cities"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283824,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283824,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283825,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283825,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" book"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283825,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283826,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"trip"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283826,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283826,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283856,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_5m2eagk3","index":0,"type":"function","function":{"name":"book_trip","arguments":"{\"traveller\":{\"age\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"},\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"],\"type\":\"object\"}}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283859,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-959","object":"chat.completion.chunk","created":1798283859,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":467,"completion_tokens":82,"total_tokens":549}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [234, 240, 238, 238, 234, 237, 234, 235, 502, 456]
      times: [20.9006, 21.251, 21.5876, 21.927, 22.2401, 22.587, 22.9114, 23.2872, 53.239, 56.2386]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Can you book a trip to Paris and Rome for Zoë, age 30? Use the book_trip tool."}],"tools":[{"type":"function","function":{"name":"book_trip","description":"Book a trip for a traveller","parameters":{"type":"object","properties":{"traveller":{"type":"object","properties":{"name":{"type":"string"},"age":{"type":"integer"}},"required":["name"]},"cities":{"type":"array","items":{"type":"string"}}},"required":["traveller","cities"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-531","object":"chat.completion","created":1798283926,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call book_trip.\n","tool_calls":[{"id":"call_78pu7yu6","index":0,"type":"function","function":{"name":"book_trip","arguments":"{\"traveller\":{\"age\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"},\"properties\":{\"name\":{\"type\":\"string\"}},\"required\":[\"name\"],\"type\":\"object\"}}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":467,"completion_tokens":82,"total_tokens":549}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [612]
      times: [67.1445]
version: 1
