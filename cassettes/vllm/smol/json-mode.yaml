interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" France"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":" Paris"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-82d81ee964a5862b","object":"chat.completion.chunk","created":1798225712,"model":"smol","choices":[],"usage":{"prompt_tokens":129,"total_tokens":150,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [257, 215, 219, 217, 221, 218, 222, 217, 221, 215, 216, 214, 214, 215, 219, 215, 218, 213, 221, 292, 14]
      times: [3.0188, 3.0188, 3.3627, 3.6713, 4.0705, 4.5903, 5.0303, 5.2786, 5.6464, 5.9304, 6.3344, 8.0204, 8.3138, 8.7427,
        9.0451, 9.3709, 9.6492, 11.6368, 11.9648, 11.9696, 11.9697]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a7ee0cda96b9c693","object":"chat.completion","created":1798225724,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Paris.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of France.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":129,"total_tokens":150,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [760]
      times: [17.038]
version: 1
