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
        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284209,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284210,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284210,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284210,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" both"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284211,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284211,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284211,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"date"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284212,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284212,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284212,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284213,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284213,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284213,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284228,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_8hnk23t0","index":0,"type":"function","function":{"name":"get_date","arguments":"{\"year\":2024}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284253,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_j2inuiee","index":1,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284255,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-523","object":"chat.completion.chunk","created":1798284255,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":454,"completion_tokens":83,"total_tokens":537}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 238, 237, 234, 237, 237, 237, 234, 240, 234, 235, 345, 353, 456]
      times: [15.8546, 16.2053, 16.5406, 16.8724, 17.2238, 17.572, 17.9289, 18.2637, 18.6094, 19.0179, 19.2292, 19.5521, 19.9905,
        34.1332, 59.1495, 61.4256]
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
        {"id":"chatcmpl-605","object":"chat.completion","created":1798284300,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call both get_date and get_weather.\n","tool_calls":[{"id":"call_m8lae9dc","index":0,"type":"function","function":{"name":"get_date","arguments":"{\"year\":2024}"}},{"id":"call_72prb2if","index":1,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":454,"completion_tokens":83,"total_tokens":537}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [595]
      times: [45.2558]
version: 1
