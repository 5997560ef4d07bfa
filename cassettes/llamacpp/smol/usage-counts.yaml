interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Peru?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798284157,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798284157,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798284158,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798284159,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798284160,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798284161,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798284162,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798284164,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Peru"}}],"created":1798284165,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798284166,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798284167,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798284172,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798284173,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798284173,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798284174,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798284174,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798284175,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284175,"id":"chatcmpl-UefFlHbmDcNGI9PtERkPLz8ZBesTxjWC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":15,"prompt_ms":3971.704,"prompt_per_token_ms":264.7802666666667,"prompt_per_second":3.776716492467717,"predicted_n":21,"predicted_ms":17414.524,"predicted_per_token_ms":829.2630476190477,"predicted_per_second":1.2058899801108545}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 244, 240, 241, 232, 236, 232, 234, 230, 777, 14]
      times: [4.8656, 6.0044, 6.9553, 7.946, 8.9721, 10.0579, 11.1419, 12.2632, 13.3539, 14.474, 20.0019, 20.4954, 20.938,
        21.3919, 21.858, 22.2929, 22.2931]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of Peru?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Lima.","reasoning_content":"I need to recall the capital of Peru.\n"}}],"created":1798284184,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-aWv2YV7PRwHDb6sYxhKwRlWeGFWFwpY4","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":427.111,"prompt_per_token_ms":427.111,"prompt_per_second":2.341311743317311,"predicted_n":21,"predicted_ms":8915.192,"predicted_per_token_ms":424.53295238095234,"predicted_per_second":2.3555297519111202}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [691]
      times: [9.4134]
version: 1
