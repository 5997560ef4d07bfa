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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283920,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283920,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283921,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283922,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798283923,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798283924,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798283925,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798283926,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Japan"}}],"created":1798283927,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283928,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283928,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283933,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283934,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283935,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tokyo"}}],"created":1798283935,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283936,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283937,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283937,"id":"chatcmpl-EurpKxHNxDtFRvZkjA4QctJQCREAjYqz","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":137,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":106}},"timings":{"cache_n":106,"prompt_n":31,"prompt_ms":6990.922,"prompt_per_token_ms":225.5136129032258,"prompt_per_second":4.434322110874645,"predicted_n":21,"predicted_ms":17018.072,"predicted_per_token_ms":810.384380952381,"predicted_per_second":1.233982321851735}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 246, 243, 247, 242, 245, 240, 241, 232, 236, 232, 235, 230, 775, 14]
      times: [8.0633, 8.9282, 9.8086, 10.6636, 11.3644, 12.4998, 13.3872, 14.3554, 15.1981, 16.0079, 20.6656, 21.4775, 22.286,
        23.0983, 24.027, 25.0846, 25.0869]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Tokyo.","reasoning_content":"I need to recall the capital of Japan.\n"}}],"created":1798283978,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":137,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":136}},"id":"chatcmpl-ZM2BrQNjFYbsCMZ1a1MLHO9i4jMXcqPR","timings":{"cache_n":136,"prompt_n":1,"prompt_ms":1446.454,"prompt_per_token_ms":1446.454,"prompt_per_second":0.6913458706602491,"predicted_n":21,"predicted_ms":37425.527,"predicted_per_token_ms":1782.1679523809526,"predicted_per_second":0.5611143431594162}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [697]
      times: [40.1705]
version: 1
