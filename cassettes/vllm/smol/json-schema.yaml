interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Colombia? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"capital","strict":true,"schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false}}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" Colombia"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":" Bog"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":"ot"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":"á"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-8f5d9f2b1f071f1a","object":"chat.completion.chunk","created":1798225743,"model":"smol","choices":[],"usage":{"prompt_tokens":122,"total_tokens":145,"completion_tokens":23,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [257, 215, 219, 217, 221, 218, 222, 217, 223, 215, 216, 214, 214, 215, 219, 215, 216, 214, 214, 213, 221, 292,
        14]
      times: [8.7899, 8.7902, 9.1048, 9.6581, 10.0234, 10.3119, 10.6167, 11.0807, 11.8002, 12.1718, 12.5589, 13.8867, 14.1711,
        14.465, 14.8477, 15.1478, 15.4412, 15.8441, 16.4144, 16.7983, 17.1723, 17.1725, 17.1726]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Colombia? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"capital","strict":true,"schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"],"additionalProperties":false}}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-b326f8894082bd8d","object":"chat.completion","created":1798225760,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Bogotá.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of Colombia.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":122,"total_tokens":145,"completion_tokens":23,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: json-schema
      fingerprint: fc31051f8faf1ca3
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
      chunks: [764]
      times: [19.0317]
version: 1
