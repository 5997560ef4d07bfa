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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282943,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282943,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798282944,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798282945,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798282946,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798282947,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798282948,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798282949,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798282949,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798282950,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"9"}}],"created":1798282950,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282951,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282951,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798282954,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798282954,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798282955,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282955,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798282956,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798282956,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798282957,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282957,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282957,"id":"chatcmpl-rzHiiPJnxrrsf7eXCIvbBkgqljUvuTfC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":120,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":17,"prompt_ms":3751.816,"prompt_per_token_ms":220.6950588235294,"prompt_per_second":4.531139053727582,"predicted_n":25,"predicted_ms":13752.896,"predicted_per_token_ms":550.11584,"predicted_per_second":1.8177989566706532}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 769, 14]
      times: [6.9531, 7.8295, 8.6969, 9.5749, 10.4464, 11.3246, 12.219, 12.996, 13.4833, 13.9446, 14.4023, 14.8228, 17.39,
        17.8082, 18.2488, 18.727, 19.2031, 19.6635, 20.216, 20.7071, 20.7075]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 21.","reasoning_content":"I need to add 12 and 9.\n"}}],"created":1798282974,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":120,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":119}},"id":"chatcmpl-ClXgExsPnzayVFo6YmlY9zyX0B8NTWMp","timings":{"cache_n":119,"prompt_n":1,"prompt_ms":586.04,"prompt_per_token_ms":586.04,"prompt_per_second":1.7063681659954952,"predicted_n":25,"predicted_ms":15635.277,"predicted_per_token_ms":625.41108,"predicted_per_second":1.5989483269148348}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: thinking-on
      fingerprint: d9cdc7f89296ef70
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
      chunks: [666]
      times: [16.7311]
version: 1
