interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"addition","strict":true,"schema":{"type":"object","properties":{"sum":{"type":"integer"}},"required":["sum"],"additionalProperties":false}}},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283707,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283707,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283708,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283709,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798283710,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283711,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798283712,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"7"}}],"created":1798283713,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798283714,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283716,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798283717,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798283718,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283733,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283735,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798283741,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n "}}],"created":1798283742,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798283743,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"sum"}}],"created":1798283744,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798283745,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798283746,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798283747,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798283748,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798283749,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798283750,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283751,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283751,"id":"chatcmpl-o0Zm2Wr9i5Ki8U6YPnCnQpmdUgDsYOPe","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":29,"prompt_tokens":125,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":112}},"timings":{"cache_n":112,"prompt_n":13,"prompt_ms":3613.596,"prompt_per_token_ms":277.9689230769231,"prompt_per_second":3.5975244603990038,"predicted_n":29,"predicted_ms":44546.542,"predicted_per_token_ms":1536.0876551724139,"predicted_per_second":0.6510045156815988}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 240, 241, 230, 232, 232, 232, 232, 230, 230, 230, 231,
        230, 779, 14]
      times: [4.6156, 5.7269, 6.8426, 7.9469, 8.9884, 10.051, 11.0938, 12.4266, 13.99, 15.0426, 15.8546, 31.3747, 32.5032,
        38.8186, 39.7545, 40.6556, 41.6932, 42.8227, 43.7894, 44.8651, 46.0746, 47.2358, 48.2213, 49.1592, 49.1747]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25? Answer in JSON."}],"response_format":{"type":"json_schema","json_schema":{"name":"addition","strict":true,"schema":{"type":"object","properties":{"sum":{"type":"integer"}},"required":["sum"],"additionalProperties":false}}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\n  \"sum\": 42\n}","reasoning_content":"I need to add 17 and 25.\n"}}],"created":1798283788,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":125,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-jogDfhHB8zZNcQr2RW1FLHVA3jJCyNzZ","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":972.425,"prompt_per_token_ms":972.425,"prompt_per_second":1.0283569426948094,"predicted_n":29,"predicted_ms":34769.317,"predicted_per_token_ms":1198.9419655172414,"predicted_per_second":0.8340687278959203}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-schema-with-reasoning
      fingerprint: c74128f3b1a33bc5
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
      chunks: [680]
      times: [36.7277]
version: 1
