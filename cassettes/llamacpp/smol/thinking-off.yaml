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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282557,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798282557,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798282557,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" +"}}],"created":1798282557,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282557,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"9"}}],"created":1798282557,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ="}}],"created":1798282558,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282558,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798282558,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798282559,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798282559,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282559,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282559,"id":"chatcmpl-qxqFHHdyABLDlTaXOg3NXQIvHDO2PyB1","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":125,"total_tokens":136,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":22,"prompt_ms":2216.196,"prompt_per_token_ms":100.73618181818182,"prompt_per_second":9.926919821171051,"predicted_n":11,"predicted_ms":2487.319,"predicted_per_token_ms":226.1199090909091,"predicted_per_second":4.422432345830994}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [480, 230, 231, 230, 230, 231, 230, 230, 230, 230, 776, 14]
      times: [2.2882, 2.5316, 2.7649, 3.004, 3.2461, 3.4907, 3.7426, 4.0202, 4.283, 4.5204, 4.7758, 4.7791]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"12 + 9 = 21."}}],"created":1798282562,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":125,"total_tokens":136,"prompt_tokens_details":{"cached_tokens":124}},"id":"chatcmpl-0ns06pT8RpsFLkRLziP7BgljNyJcFK2u","timings":{"cache_n":124,"prompt_n":1,"prompt_ms":258.463,"prompt_per_token_ms":258.463,"prompt_per_second":3.869025740628252,"predicted_n":11,"predicted_ms":2582.488,"predicted_per_token_ms":234.77163636363636,"predicted_per_second":4.259458320813108}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [621]
      times: [2.9642]
version: 1
