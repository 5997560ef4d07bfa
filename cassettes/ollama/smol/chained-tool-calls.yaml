interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224904,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224904,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224904,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224904,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" search"},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224904,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224904,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224905,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_1oder35m","index":0,"type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224905,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-557","object":"chat.completion.chunk","created":1798224905,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":459,"completion_tokens":43,"total_tokens":502}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [234, 240, 238, 240, 234, 235, 352, 456]
      times: [4.0671, 4.0847, 4.1068, 4.1257, 4.1443, 4.1635, 4.8654, 4.9985]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-158","object":"chat.completion","created":1798224912,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call search.\n","tool_calls":[{"id":"call_8hxdllbq","index":0,"type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":459,"completion_tokens":43,"total_tokens":502}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [459]
      times: [6.9268]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1oder35m","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1oder35m"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224919,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224919,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224919,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224920,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224920,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224920,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224920,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224920,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224920,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_ueaesdd1","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224921,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-298","object":"chat.completion.chunk","created":1798224921,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":550,"completion_tokens":46,"total_tokens":596}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [234, 240, 238, 237, 234, 240, 234, 235, 357, 456]
      times: [7.4603, 7.4838, 7.5071, 7.534, 7.5606, 7.5872, 7.6153, 7.6394, 8.4299, 8.5772]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1oder35m","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1oder35m"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-441","object":"chat.completion","created":1798224928,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_weather.\n","tool_calls":[{"id":"call_ar23u46a","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":550,"completion_tokens":46,"total_tokens":596}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [469]
      times: [7.8896]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1oder35m","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1oder35m"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ueaesdd1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_ueaesdd1"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224937,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224937,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224937,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224937,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224937,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224937,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" temperature"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Oslo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" -"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" degrees"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Celsius"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798224938,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":631,"completion_tokens":22,"total_tokens":653}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [234, 238, 237, 240, 234, 235, 221, 230, 221, 223, 221, 220, 219, 226, 226, 219, 450]
      times: [8.8976, 8.9212, 8.9508, 8.9698, 8.9935, 9.0165, 9.1528, 9.1763, 9.2029, 9.2223, 9.2504, 9.2743, 9.2983, 9.3218,
        9.346, 9.3697, 9.3932]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1oder35m","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1oder35m"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ueaesdd1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_ueaesdd1"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-401","object":"chat.completion","created":1798224947,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The temperature in Oslo is -3 degrees Celsius.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":631,"completion_tokens":22,"total_tokens":653}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-25'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [362]
      times: [8.9842]
version: 1
