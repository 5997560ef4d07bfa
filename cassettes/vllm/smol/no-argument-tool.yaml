interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today? Use the get_date tool."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"date"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-ae572df1a9f0c069","type":"function","index":0,"function":{"name":"get_date"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"year"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"2"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"3"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"month"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"day"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"0"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"1"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a9307aa90187724f","object":"chat.completion.chunk","created":1798225884,"model":"smol","choices":[],"usage":{"prompt_tokens":405,"total_tokens":466,"completion_tokens":61,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [257, 215, 221, 219, 218, 215, 218, 215, 216, 214, 214, 328, 272, 273, 272, 272, 270, 270, 270, 270, 272, 272,
        274, 272, 272, 270, 270, 272, 272, 272, 272, 272, 270, 270, 271, 270, 227, 291, 14]
      times: [6.0214, 6.0242, 6.398, 6.8903, 7.333, 7.654, 8.0541, 8.3413, 8.6013, 9.849, 10.2597, 17.5929, 19.0808, 19.5004,
        19.9024, 20.222, 23.7812, 24.232, 24.75, 25.1577, 25.5899, 26.0495, 26.3979, 26.7127, 27.172, 27.5756, 27.8242, 28.0647,
        28.4448, 28.8655, 29.1201, 29.5332, 29.7975, 30.1174, 30.4856, 30.9231, 33.0575, 33.0577, 33.0579]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today? Use the get_date tool."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-8edde89dfb014348","object":"chat.completion","created":1798225917,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-9c3cdaf0829efb8a","type":"function","function":{"name":"get_date","arguments":"{\"year\": \"2023\", \"month\": \"01\", \"day\": \"01\"}"}}],"reasoning":"I should call get_date.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":405,"total_tokens":466,"completion_tokens":61,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: no-argument-tool
      fingerprint: 9c05f0ccd3360080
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
      chunks: [902]
      times: [29.1782]
version: 1
