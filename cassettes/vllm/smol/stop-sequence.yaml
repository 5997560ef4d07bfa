interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Start with \"The answer is\"."}],"stop":["Paris"],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"nee"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"d to re"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"call"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the cap"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"ita"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"l of Fr"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"a"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"ce"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"reasoning":".\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"content":"\nThe an"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"content":"swe"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[{"index":0,"delta":{"content":"r is "},"logprobs":null,"finish_reason":"stop","stop_reason":"Paris","token_ids":null}]}

        data: {"id":"chatcmpl-a97552705c8fec60","object":"chat.completion.chunk","created":1798226005,"model":"smol","choices":[],"usage":{"prompt_tokens":125,"total_tokens":144,"completion_tokens":19,"completion_tokens_details":{"reasoning_tokens":11}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [257, 216, 217, 221, 218, 222, 217, 221, 215, 215, 216, 217, 214, 220, 215, 241, 292, 14]
      times: [8.0292, 8.315, 8.6306, 8.9978, 9.2975, 9.656, 9.9576, 10.3731, 10.6419, 10.9577, 11.338, 11.7738, 13.1264, 13.536,
        13.9736, 14.368, 14.3684, 14.3686]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Start with \"The answer is\"."}],"stop":["Paris"],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-80aacbfb2240c969","object":"chat.completion","created":1798226020,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is ","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of France.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":"Paris","token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":125,"total_tokens":144,"completion_tokens":19,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: stop-sequence
      fingerprint: 3bbd801988085fda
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
      chunks: [757]
      times: [12.9614]
version: 1
