interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" both"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" tools"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" together"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225003,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225004,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_tjbaahur","index":0,"type":"function","function":{"name":"get_date","arguments":"{\"year\":2024}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225004,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_8m3jet98","index":1,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225005,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-600","object":"chat.completion.chunk","created":1798225005,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":454,"completion_tokens":78,"total_tokens":532}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [234, 240, 238, 238, 239, 242, 234, 235, 345, 353, 456]
      times: [7.9587, 7.984, 8.0077, 8.0325, 8.0499, 8.0737, 8.0946, 8.116, 8.822, 9.6303, 9.8085]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-601","object":"chat.completion","created":1798225013,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call both tools together.\n","tool_calls":[{"id":"call_roglt5tr","index":0,"type":"function","function":{"name":"get_date","arguments":"{\"year\":2024}"}},{"id":"call_26829e73","index":1,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":454,"completion_tokens":78,"total_tokens":532}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [585]
      times: [8.2092]
version: 1
