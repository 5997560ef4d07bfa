interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"max_tokens\":128,\"temperature\":0,\"messages\":[{\"role\":\"user\",\"content\":\"What is the capital of Japan
      (日本)? Write it in Japanese too, s'il vous plaît \U0001F642\"}],\"stream\":true,\"stream_options\":{\"include_usage\":true},\"model\":\"smol\"}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Japan"}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225326,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tokyo"}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225327,"id":"chatcmpl-f6kejP4o95c3sdMZKojzFWcCyYhx3A1o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":137,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":106}},"timings":{"cache_n":106,"prompt_n":31,"prompt_ms":955.215,"prompt_per_token_ms":30.813387096774196,"prompt_per_second":32.45342671545149,"predicted_n":21,"predicted_ms":867.34,"predicted_per_token_ms":41.301904761904765,"predicted_per_second":24.211958401549563}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 245, 240, 241, 232, 236, 232, 235, 230, 775, 14]
      times: [7.758, 7.8004, 7.839, 7.8771, 7.9152, 7.9535, 7.9917, 8.0328, 8.0898, 8.1429, 8.4137, 8.4571, 8.497, 8.5363,
        8.5822, 8.6248, 8.6249]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"max_tokens\":128,\"temperature\":0,\"messages\":[{\"role\":\"user\",\"content\":\"What is the capital of Japan
      (日本)? Write it in Japanese too, s'il vous plaît \U0001F642\"}],\"model\":\"smol\"}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Tokyo.","reasoning_content":"I need to recall the capital of Japan.\n"}}],"created":1798225334,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":137,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":106}},"id":"chatcmpl-jAViw7VlQBYvBV2iOdtMH9m6GE6cgzKj","timings":{"cache_n":106,"prompt_n":31,"prompt_ms":951.133,"prompt_per_token_ms":30.681709677419356,"prompt_per_second":32.592707854737455,"predicted_n":21,"predicted_ms":991.159,"predicted_per_token_ms":47.19804761904762,"predicted_per_second":21.187317070217794}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [704]
      times: [7.156]
version: 1
