interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" add"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"7"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"5"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":"4"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-93dedc6c85da38d6","object":"chat.completion.chunk","created":1798225741,"model":"smol","choices":[],"usage":{"prompt_tokens":132,"total_tokens":158,"completion_tokens":26,"completion_tokens_details":{"reasoning_tokens":13}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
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
      chunks: [257, 215, 219, 217, 218, 215, 215, 215, 218, 215, 215, 215, 215, 216, 214, 214, 215, 219, 215, 213, 213, 213,
        213, 221, 292, 14]
      times: [3.1259, 3.1302, 3.4354, 3.8083, 4.2077, 4.6115, 4.9755, 5.3503, 5.6613, 5.9336, 6.3031, 6.6352, 6.9272, 7.3034,
        8.7121, 9.0203, 9.3413, 10.4456, 10.7602, 11.3114, 11.6792, 11.9676, 12.2721, 12.7328, 12.7331, 12.7333]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-ae1137021789c658","object":"chat.completion","created":1798225754,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is 42.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to add 17 and 25.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":132,"total_tokens":158,"completion_tokens":26,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":13}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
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
      chunks: [742]
      times: [15.1308]
version: 1
