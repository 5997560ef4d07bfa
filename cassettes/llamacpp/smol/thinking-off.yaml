interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"stream":true,"stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" +"}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"9"}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225407,"id":"chatcmpl-QKBbEvkAjkfHKODZAbE61eBTi9SkLUcO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":125,"total_tokens":136,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":22,"prompt_ms":726.584,"prompt_per_token_ms":33.02654545454545,"prompt_per_second":30.27867390418727,"predicted_n":11,"predicted_ms":458.163,"predicted_per_token_ms":41.65118181818182,"predicted_per_second":24.00892258868569}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [480, 230, 231, 230, 230, 231, 230, 230, 230, 230, 773, 14]
      times: [8.3144, 8.3608, 8.4039, 8.4472, 8.4901, 8.5349, 8.5787, 8.6226, 8.6793, 8.7257, 8.7721, 8.7722]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 12 + 9?"}],"chat_template_kwargs":{"enable_thinking":false},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"12 + 9 = 21."}}],"created":1798225413,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":125,"total_tokens":136,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-2fPhqAZCwTDha11mjLXmEgqzndQChviF","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":46.837,"prompt_per_token_ms":46.837,"prompt_per_second":21.35064158677968,"predicted_n":11,"predicted_ms":466.01,"predicted_per_token_ms":42.36454545454546,"predicted_per_second":23.60464367717431}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [616]
      times: [5.6052]
version: 1
