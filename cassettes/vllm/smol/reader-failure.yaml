interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" read"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"page"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-8de839b0d2789bc5","type":"function","index":0,"function":{"name":"read_page"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"url"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"https"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"://"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"example"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"."}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"com"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"/"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"news"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-99a19d3d57e2f94d","object":"chat.completion.chunk","created":1798225946,"model":"smol","choices":[],"usage":{"prompt_tokens":430,"total_tokens":480,"completion_tokens":50,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [257, 215, 221, 219, 219, 215, 218, 215, 216, 214, 214, 329, 272, 272, 272, 272, 274, 272, 276, 270, 272, 270,
        273, 271, 270, 227, 291, 14]
      times: [9.4448, 9.4452, 9.8414, 10.1695, 10.5915, 11.0245, 11.325, 11.705, 12.0076, 13.6609, 13.9291, 18.601, 19.6489,
        19.9797, 20.2277, 20.4768, 20.7286, 21.0064, 21.3401, 21.6293, 21.8755, 22.1401, 22.4054, 22.7155, 23.0207, 25.5549,
        25.5549, 25.5549]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-ad37c3776e607a7d","object":"chat.completion","created":1798225972,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-af16434fd1e33d3b","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":430,"total_tokens":480,"completion_tokens":50,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [887]
      times: [23.2539]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-8de839b0d2789bc5","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"chatcmpl-tool-8de839b0d2789bc5"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" result"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":" account"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":" has"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":" no"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":" balance"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":" left"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9e3bb9e45f66c65f","object":"chat.completion.chunk","created":1798225995,"model":"smol","choices":[],"usage":{"prompt_tokens":513,"total_tokens":532,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":6}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [257, 215, 219, 218, 221, 215, 216, 214, 214, 215, 220, 216, 215, 220, 217, 213, 221, 291, 14]
      times: [10.445, 10.4452, 11.2781, 11.6255, 12.0978, 12.4019, 12.7618, 14.1428, 14.5219, 14.8338, 15.0986, 15.3969, 15.876,
        16.2575, 16.6057, 17.0518, 17.377, 17.3773, 17.3775]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":"\n\n","tool_calls":[{"id":"chatcmpl-tool-8de839b0d2789bc5","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"chatcmpl-tool-8de839b0d2789bc5"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-af263e23578c9bec","object":"chat.completion","created":1798226012,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe account has no balance left.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I have the result.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":513,"total_tokens":532,"completion_tokens":19,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":6}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [750]
      times: [16.3529]
version: 1
