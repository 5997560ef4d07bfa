interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Can you book a trip to Paris and Rome for Zoë, age 30? Use the book_trip tool."}],"tools":[{"type":"function","function":{"name":"book_trip","description":"Book a trip for a traveller","parameters":{"type":"object","properties":{"traveller":{"type":"object","properties":{"name":{"type":"string"},"age":{"type":"integer"}},"required":["name"]},"cities":{"type":"array","items":{"type":"string"}}},"required":["traveller","cities"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" book"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"trip"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-b73bfc2612377d07","type":"function","index":0,"function":{"name":"book_trip"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"tra"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"v"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"eller"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"type"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"object"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"properties"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"name"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"type"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"string"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\"},"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"age"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"type"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"integer"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"},"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"c"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"ities"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"type"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"array"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\","}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"items"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"type"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":" \""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"string"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"index":0,"function":{"arguments":"}}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-9ff23f5424d1c9c1","object":"chat.completion.chunk","created":1798225797,"model":"smol","choices":[],"usage":{"prompt_tokens":492,"total_tokens":584,"completion_tokens":92,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [257, 215, 221, 219, 219, 215, 218, 215, 216, 214, 214, 329, 272, 272, 270, 274, 272, 273, 273, 272, 272, 275,
        272, 272, 279, 272, 273, 273, 272, 273, 273, 272, 272, 275, 273, 272, 272, 272, 273, 273, 272, 272, 276, 272, 271,
        272, 270, 274, 272, 273, 273, 272, 272, 274, 272, 272, 274, 272, 273, 273, 272, 272, 275, 271, 271, 271, 227, 291,
        14]
      times: [7.542, 7.5449, 7.8643, 8.2678, 8.7255, 9.1513, 9.552, 10.064, 10.3926, 12.1081, 12.4963, 21.2521, 23.1655, 23.6254,
        24.152, 24.6512, 25.0439, 25.4269, 25.8654, 26.192, 26.7676, 27.1548, 27.486, 27.8193, 28.2878, 28.7404, 29.1503,
        29.5268, 29.8282, 30.1968, 30.6237, 31.0627, 31.5741, 32.1002, 32.4323, 32.8283, 33.106, 33.5474, 33.9562, 34.2942,
        34.8127, 35.1526, 35.6335, 36.0312, 36.3201, 36.6319, 36.9281, 37.2544, 37.5703, 38.0182, 38.444, 38.8705, 39.1847,
        39.5514, 39.8922, 40.2708, 40.6054, 41.1721, 41.6651, 42.0361, 42.4926, 42.932, 43.2494, 43.6943, 44.0614, 44.5195,
        47.3936, 47.3936, 47.3936]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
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
      string: |-
        {"id":"chatcmpl-b70b0a4c37733754","object":"chat.completion","created":1798225845,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"annotations":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-8c6aa87987a9e7c9","type":"function","function":{"name":"book_trip","arguments":"{\"traveller\": {\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"age\": {\"type\": \"integer\"}}, \"cities\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}}}}"}}],"reasoning":"I should call book_trip.\n"},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":492,"total_tokens":584,"completion_tokens":92,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: nested-arguments
      fingerprint: 2190c69843811827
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
      chunks: [1043]
      times: [39.3203]
version: 1
