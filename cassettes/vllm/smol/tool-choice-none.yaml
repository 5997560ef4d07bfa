interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" should"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"<"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"tool"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":">"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"{\""},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"name"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\":"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":" \""},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"get"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"weather"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\","},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":" \""},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"arguments"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\":"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":" {\""},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"city"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\":"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":" \""},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\""},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"}}"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"</"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"tool"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"_"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":"call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{"content":">"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a2c8923c8fe9c8d6","object":"chat.completion.chunk","created":1798226105,"model":"smol","choices":[],"usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"completion_tokens_details":{"reasoning_tokens":8}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: tool-choice-none
      fingerprint: ed6b0ad3c2510f7e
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
      chunks: [257, 215, 221, 219, 218, 215, 221, 215, 216, 214, 214, 213, 216, 213, 216, 213, 214, 215, 216, 215, 215, 215,
        213, 219, 215, 215, 221, 215, 216, 216, 215, 215, 217, 214, 214, 214, 214, 216, 213, 216, 213, 221, 291, 14]
      times: [2.2123, 2.2123, 2.5308, 2.8338, 3.2662, 3.6759, 4.0383, 4.3662, 4.7068, 6.3223, 6.7696, 7.1764, 7.6262, 8.0378,
        8.4739, 9.022, 9.5218, 9.8418, 10.1699, 10.4978, 10.842, 11.1618, 11.5736, 11.9782, 12.4661, 12.8536, 13.2078, 13.609,
        14.114, 14.4528, 14.9623, 15.4441, 15.8026, 16.3437, 16.6801, 17.1779, 17.6247, 17.9494, 18.2353, 18.5814, 18.9898,
        22.0909, 22.0935, 22.0936]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-999fd0cf86aa9915","object":"chat.completion","created":1798226128,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I should call get_weather.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":424,"total_tokens":468,"completion_tokens":44,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":8}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: tool-choice-none
      fingerprint: ed6b0ad3c2510f7e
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
      chunks: [818]
      times: [31.8385]
version: 1
