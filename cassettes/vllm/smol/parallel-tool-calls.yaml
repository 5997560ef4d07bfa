interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"time"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-9ef75bee7154294d","type":"function","index":0,"function":{"name":"get_weather"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-aa5051246384d2ba","type":"function","index":1,"function":{"name":"get_time"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"city"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"L"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"ima"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":1,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-b96e1b9ed90d3a5e","object":"chat.completion.chunk","created":1798225894,"model":"smol","choices":[],"usage":{"prompt_tokens":498,"total_tokens":579,"completion_tokens":81,"completion_tokens_details":{"reasoning_tokens":12}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [257, 215, 221, 219, 218, 215, 221, 218, 218, 215, 218, 215, 216, 214, 214, 331, 272, 273, 272, 272, 274, 271,
        270, 328, 272, 273, 272, 272, 270, 272, 271, 270, 227, 292, 14]
      times: [13.5143, 13.5144, 13.9643, 14.4823, 14.8881, 15.3204, 15.78, 16.1285, 16.4434, 16.9024, 17.3061, 17.5546, 17.7967,
        19.2637, 19.528, 24.1391, 25.466, 25.7597, 26.1159, 26.4871, 26.7877, 27.0801, 27.5384, 35.8557, 37.1412, 37.4441,
        37.9245, 38.2342, 38.6995, 39.1631, 39.4583, 39.8083, 41.8108, 41.8141, 41.8142]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-85123196a12b56f3","object":"chat.completion","created":1798225936,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-b168a874e0a9ebe1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"chatcmpl-tool-b963fa5fcdaecdd5","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning":"I should call get_weather and get_time.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":498,"total_tokens":579,"completion_tokens":81,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":12}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [1011]
      times: [37.6533]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-9ef75bee7154294d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"chatcmpl-tool-aa5051246384d2ba","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning":"I should call get_weather and get_time.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"chatcmpl-tool-9ef75bee7154294d"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"chatcmpl-tool-aa5051246384d2ba"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"It"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"0"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"7"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":":"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"3"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"0"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":" Lima"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a16474e0bad85ce4","object":"chat.completion.chunk","created":1798225974,"model":"smol","choices":[],"usage":{"prompt_tokens":640,"total_tokens":663,"completion_tokens":23,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [257, 215, 219, 218, 221, 215, 216, 214, 214, 214, 215, 213, 213, 213, 213, 213, 213, 215, 217, 213, 221, 291,
        14]
      times: [10.3428, 10.3429, 10.7093, 11.0791, 11.3778, 11.7857, 12.3167, 13.7085, 14.19, 14.5582, 15.0465, 15.3942, 15.697,
        16.2102, 16.6384, 17.1515, 17.5467, 18.0055, 18.4418, 18.745, 19.1051, 19.1055, 19.1074]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-9ef75bee7154294d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"}},{"id":"chatcmpl-tool-aa5051246384d2ba","type":"function","function":{"name":"get_time","arguments":"{\"city\": \"Lima\"}"}}],"reasoning":"I should call get_weather and get_time.\n"},{"role":"tool","content":"{\"temp_c\": 18}","tool_call_id":"chatcmpl-tool-9ef75bee7154294d"},{"role":"tool","content":"{\"time\": \"07:30\"}","tool_call_id":"chatcmpl-tool-aa5051246384d2ba"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-9d1f93c4dc78f2b5","object":"chat.completion","created":1798225993,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nIt is 07:30 in Lima.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":640,"total_tokens":663,"completion_tokens":23,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [738]
      times: [12.6495]
version: 1
