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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Peru"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798225447,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225448,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225448,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225448,"id":"chatcmpl-vuey4UUevMeZ7wP5boRfyfdSd1Zfj26O","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":104}},"timings":{"cache_n":104,"prompt_n":14,"prompt_ms":382.767,"prompt_per_token_ms":27.3405,"prompt_per_second":36.57577586364551,"predicted_n":21,"predicted_ms":816.739,"predicted_per_token_ms":38.89233333333333,"predicted_per_second":25.712008364973386}}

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
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 244, 240, 241, 232, 236, 232, 234, 230, 764, 14]
      times: [6.5194, 6.5626, 6.6039, 6.643, 6.6821, 6.7195, 6.7577, 6.7967, 6.8327, 6.8701, 7.1349, 7.1736, 7.2115, 7.2506,
        7.292, 7.3357, 7.3358]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Lima.","reasoning_content":"I need to recall the capital of Peru.\n"}}],"created":1798225448,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-Pnu7ewqlHPFm7rkiVuSGRRhZHVCRjVHe","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":54.543,"prompt_per_token_ms":54.543,"prompt_per_second":18.334158370460003,"predicted_n":21,"predicted_ms":838.194,"predicted_per_token_ms":39.914,"predicted_per_second":25.053865811494717}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: usage-counts
      fingerprint: 204ce21e62ef32a0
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
      chunks: [677]
      times: [0.8999]
version: 1
