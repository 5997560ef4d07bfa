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
        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284130,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284130,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284130,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284131,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" search"},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284131,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284131,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284141,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_hyjyykxn","index":0,"type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284143,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-350","object":"chat.completion.chunk","created":1798284143,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":459,"completion_tokens":43,"total_tokens":502}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 240, 234, 235, 352, 456]
      times: [20.2079, 20.5294, 20.8634, 21.1687, 21.4952, 21.8261, 31.7136, 33.9479]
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
        {"id":"chatcmpl-231","object":"chat.completion","created":1798284160,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call search.\n","tool_calls":[{"id":"call_05q3d6d2","index":0,"type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":459,"completion_tokens":43,"total_tokens":502}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [459]
      times: [16.6925]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hyjyykxn","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_hyjyykxn"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284165,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284165,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" should"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284166,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284166,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" get"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284166,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"_"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284167,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284167,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284168,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284180,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_i0b5avjy","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284182,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-422","object":"chat.completion.chunk","created":1798284182,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":550,"completion_tokens":46,"total_tokens":596}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [234, 240, 238, 237, 234, 240, 234, 235, 357, 456]
      times: [5.1175, 5.4432, 5.7376, 6.0382, 6.3741, 6.7484, 7.1225, 7.4918, 19.6265, 21.6276]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hyjyykxn","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_hyjyykxn"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-557","object":"chat.completion","created":1798284213,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I should call get_weather.\n","tool_calls":[{"id":"call_xp5ufvw0","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":550,"completion_tokens":46,"total_tokens":596}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [469]
      times: [31.3249]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hyjyykxn","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_hyjyykxn"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_i0b5avjy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_i0b5avjy"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284217,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284217,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284218,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284218,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284218,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284219,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284220,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284221,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" temperature"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284221,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284221,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Oslo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284222,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284222,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" -"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284222,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284223,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" degrees"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284223,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Celsius"},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284223,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284225,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-742","object":"chat.completion.chunk","created":1798284225,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":631,"completion_tokens":22,"total_tokens":653}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [234, 238, 237, 240, 234, 235, 221, 230, 221, 223, 221, 220, 219, 226, 226, 219, 450]
      times: [4.0277, 4.3407, 4.659, 4.9787, 5.2947, 5.6028, 7.5092, 7.8226, 8.179, 8.4849, 8.8041, 9.1092, 9.3924, 9.731,
        10.0009, 10.238, 11.8568]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hyjyykxn","type":"function","function":{"name":"search","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_hyjyykxn"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_i0b5avjy","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Ada Quill\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_i0b5avjy"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-609","object":"chat.completion","created":1798284233,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The temperature in Oslo is -3 degrees Celsius.","reasoning":"I have the result.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":631,"completion_tokens":22,"total_tokens":653}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [362]
      times: [8.0965]
version: 1
