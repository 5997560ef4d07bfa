interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"9"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225415,"id":"chatcmpl-mVfk3zb0A1jp7bI0BasZ7WjplTE0Ee4G","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":120,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":119}},"timings":{"cache_n":119,"prompt_n":1,"prompt_ms":36.878,"prompt_per_token_ms":36.878,"prompt_per_second":27.11643798470633,"predicted_n":25,"predicted_ms":938.083,"predicted_per_token_ms":37.52332,"predicted_per_second":26.65009386163058}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 751, 14]
      times: [2.3476, 2.3836, 2.4201, 2.4628, 2.5054, 2.5435, 2.5822, 2.6198, 2.6618, 2.7037, 2.7433, 2.7806, 3.0137, 3.0569,
        3.095, 3.1327, 3.1701, 3.2083, 3.2472, 3.2852, 3.2853]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"chat_template_kwargs":{"enable_thinking":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 21.","reasoning_content":"I need to add 12 and 9.\n"}}],"created":1798225421,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":120,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":103}},"id":"chatcmpl-Oj691OND7EWnBnndlOMADAGcHm9rJDHn","timings":{"cache_n":103,"prompt_n":17,"prompt_ms":556.813,"prompt_per_token_ms":32.75370588235294,"prompt_per_second":30.530896369158047,"predicted_n":25,"predicted_ms":1344.298,"predicted_per_token_ms":53.77192,"predicted_per_second":18.597067019366243}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      times: [5.0675]
version: 1
