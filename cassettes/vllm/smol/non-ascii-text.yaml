interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"max_tokens\":128,\"temperature\":0,\"messages\":[{\"role\":\"user\",\"content\":\"What is the capital of Japan
      (日本)? Write it in Japanese too, s'il vous plaît \U0001F642\"}],\"stream\":true,\"stream_options\":{\"include_usage\":true},\"model\":\"smol\"}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" need"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" recall"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" the"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" capital"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" of"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":" Japan"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"reasoning":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":" answer"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":" Tokyo"},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null}]}

        data: {"id":"chatcmpl-a3fcbf9047d39833","object":"chat.completion.chunk","created":1798225887,"model":"smol","choices":[],"usage":{"prompt_tokens":137,"total_tokens":158,"completion_tokens":21,"completion_tokens_details":{"reasoning_tokens":10}},"system_fingerprint":"vllm-0.30.0-8dc6c802"}

        data: [DONE]

    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [257, 215, 219, 217, 221, 218, 222, 217, 220, 215, 216, 214, 214, 215, 219, 215, 218, 213, 221, 292, 14]
      times: [8.502, 8.5042, 8.9216, 9.4661, 10.0535, 10.5335, 11.1082, 11.4376, 11.8299, 12.333, 12.6536, 14.381, 14.8363,
        15.1531, 15.4533, 15.8719, 16.2883, 16.6915, 17.0109, 17.0111, 17.0157]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"max_tokens\":128,\"temperature\":0,\"messages\":[{\"role\":\"user\",\"content\":\"What is the capital of Japan
      (日本)? Write it in Japanese too, s'il vous plaît \U0001F642\"}],\"model\":\"smol\"}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"chatcmpl-a86f98fd3ec44ef6","object":"chat.completion","created":1798225904,"model":"smol","choices":[{"index":0,"message":{"role":"assistant","content":"\n\nThe answer is Tokyo.","refusal":null,"annotations":null,"audio":null,"function_call":null,"reasoning":"I need to recall the capital of Japan.\n"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null}],"service_tier":null,"system_fingerprint":"vllm-0.30.0-8dc6c802","usage":{"prompt_tokens":137,"total_tokens":158,"completion_tokens":21,"prompt_tokens_details":null,"completion_tokens_details":{"reasoning_tokens":10}},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [759]
      times: [19.7587]
version: 1
