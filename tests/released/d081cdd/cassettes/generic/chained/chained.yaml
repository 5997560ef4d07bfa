interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38689/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keep-alive

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":"First"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" city."},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_1_1","type":"function","function":{"name":"search","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"q\":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Ada"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Quill"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" home"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" city\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":41,"completion_tokens":24,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":7},"completion_tokens_details":{"reasoning_tokens":12}}}

        data: [DONE]

    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:38689/v1
      turn: 1
      streamed: true
      ending: complete
      chunks: [2616]
      times: [0.0522]
- request:
    method: POST
    uri: http://127.0.0.1:38689/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-simulated","object":"chat.completion","created":1,"model":"simulated","choices":[{"index":0,"message":{"role":"assistant","content":null,"reasoning_content":"First the city.\n","tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill home city\"}"}}]},"finish_reason":"tool_calls"}],"system_fingerprint":null,"usage":{"prompt_tokens":41,"completion_tokens":24,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":7},"completion_tokens_details":{"reasoning_tokens":12}}}
    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:38689/v1
      turn: 1
      streamed: false
      ending: complete
      chunks: [544]
      times: [0.0198]
- request:
    method: POST
    uri: http://127.0.0.1:38689/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill home city\"}"}}],"reasoning_content":"First the city.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1_1"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keep-alive

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" Oslo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" →"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" its"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" weather."},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_2_1","type":"function","function":{"name":"get_weather","arguments":""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city\":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"Oslo\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":82,"completion_tokens":25,"total_tokens":107,"prompt_tokens_details":{"cached_tokens":14},"completion_tokens_details":{"reasoning_tokens":12}}}

        data: [DONE]

    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:38689/v1
      turn: 2
      streamed: true
      ending: complete
      chunks: [2168]
      times: [0.0296]
- request:
    method: POST
    uri: http://127.0.0.1:38689/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill home city\"}"}}],"reasoning_content":"First the city.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1_1"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-simulated","object":"chat.completion","created":1,"model":"simulated","choices":[{"index":0,"message":{"role":"assistant","content":null,"reasoning_content":" Oslo → now its weather.","tool_calls":[{"id":"call_2_1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},"finish_reason":"tool_calls"}],"system_fingerprint":null,"usage":{"prompt_tokens":82,"completion_tokens":25,"total_tokens":107,"prompt_tokens_details":{"cached_tokens":14},"completion_tokens_details":{"reasoning_tokens":12}}}
    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:38689/v1
      turn: 2
      streamed: false
      ending: complete
      chunks: [548]
      times: [0.017]
- request:
    method: POST
    uri: http://127.0.0.1:38689/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill home city\"}"}}],"reasoning_content":"First the city.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1_1"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_2_1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":" Oslo → now its weather."},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_2_1"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keep-alive

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"reasoning_content":" both."},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":"She"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" lives"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" Oslo,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" where"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" −3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{"content":" °C."},"finish_reason":null}]}

        data: {"id":"chatcmpl-simulated","object":"chat.completion.chunk","created":1,"model":"simulated","choices":[{"index":0,"delta":{},"finish_reason":"stop"}],"usage":{"prompt_tokens":123,"completion_tokens":26,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":21},"completion_tokens_details":{"reasoning_tokens":13}}}

        data: [DONE]

    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:38689/v1
      turn: 3
      streamed: true
      ending: complete
      chunks: [2640]
      times: [0.0173]
- request:
    method: POST
    uri: http://127.0.0.1:38689/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_1_1","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill home city\"}"}}],"reasoning_content":"First the city.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"call_1_1"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_2_1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":" Oslo → now its weather."},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"call_2_1"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-simulated","object":"chat.completion","created":1,"model":"simulated","choices":[{"index":0,"message":{"role":"assistant","content":"She lives in Oslo, where it is −3 °C.","reasoning_content":"I have both."},"finish_reason":"stop"}],"system_fingerprint":null,"usage":{"prompt_tokens":123,"completion_tokens":26,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":21},"completion_tokens_details":{"reasoning_tokens":13}}}
    conformance:
      format: 1
      provider: generic
      model: chained
      scenario: chained
      fingerprint: 03a91a5b9cdee8c4
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:38689/v1
      turn: 3
      streamed: false
      ending: complete
      chunks: [447]
      times: [0.0185]
version: 1
