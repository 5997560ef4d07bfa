interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"7"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225258,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225259,"id":"chatcmpl-lqHI5rUhqfg2NcU3WAwtVx7WvASxVwCF","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":132,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":29,"prompt_ms":903.934,"prompt_per_token_ms":31.170137931034482,"prompt_per_second":32.081988286755454,"predicted_n":26,"predicted_ms":984.365,"predicted_per_token_ms":37.86019230769231,"predicted_per_second":26.412966734900166}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 776, 14]
      times: [4.94, 4.9851, 5.028, 5.0696, 5.1106, 5.1549, 5.1934, 5.2305, 5.2676, 5.3081, 5.3438, 5.3872, 5.4263, 5.6563,
        5.6956, 5.7312, 5.7676, 5.8036, 5.8431, 5.882, 5.9221, 5.9222]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer as a JSON object with the key \"sum\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 42.","reasoning_content":"I need to add 17 and 25.\n"}}],"created":1798225264,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":132,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":103}},"id":"chatcmpl-hTx6UomeYxLr47IxYRNxTXLM81iwmlLg","timings":{"cache_n":103,"prompt_n":29,"prompt_ms":734.62,"prompt_per_token_ms":25.331724137931033,"prompt_per_second":39.476191772617135,"predicted_n":26,"predicted_ms":1017.513,"predicted_per_token_ms":39.13511538461539,"predicted_per_second":25.55249908354979}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode-with-reasoning
      fingerprint: a02478019f1a8534
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [686]
      times: [4.6826]
version: 1
