interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"8"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225207,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225208,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798225208,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225208,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225208,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225208,"id":"chatcmpl-D5MyAo258taGUEOdX9yKZVcIOjZMnYbJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":119,"total_tokens":143,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":110,"prompt_ms":1174.351,"prompt_per_token_ms":10.675918181818183,"prompt_per_second":93.66875831842438,"predicted_n":24,"predicted_ms":1053.231,"predicted_per_token_ms":43.884625,"predicted_per_second":22.7870239292235}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [490, 244, 242, 243, 240, 240, 243, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 764, 14]
      times: [8.2192, 8.2709, 8.3164, 8.3658, 8.4144, 8.4647, 8.5075, 8.5604, 8.6111, 8.6486, 8.6894, 8.9591, 9.004, 9.0558,
        9.1136, 9.1548, 9.1965, 9.2347, 9.272, 9.2721]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 13.","reasoning_content":"I need to add 8 and 5.\n"}}],"created":1798225216,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":119,"total_tokens":143,"prompt_tokens_details":{"cached_tokens":118}},"id":"chatcmpl-9mimAGz9uEPIVletOeT6TjXyXCinmAGy","timings":{"cache_n":118,"prompt_n":1,"prompt_ms":49.879,"prompt_per_token_ms":49.879,"prompt_per_second":20.04851741213737,"predicted_n":24,"predicted_ms":872.074,"predicted_per_token_ms":36.336416666666665,"predicted_per_second":27.52060031602823}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [670]
      times: [8.4128]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"},{"role":"assistant","content":"The answer is 13.","reasoning_content":"I need to add 8 and 5.\n"},{"role":"user","content":"What is that plus 4?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225228,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225228,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225228,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225228,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798225228,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225228,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"8"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"4"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225229,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225230,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225230,"id":"chatcmpl-8LckrlPJlc6pnTQxPPzhxRskrCshJJ49","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":164,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":142}},"timings":{"cache_n":142,"prompt_n":22,"prompt_ms":833.819,"prompt_per_token_ms":37.90086363636363,"prompt_per_second":26.384623041691302,"predicted_n":24,"predicted_ms":1313.723,"predicted_per_token_ms":54.738458333333334,"predicted_per_second":18.268691345131355}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 243, 240, 240, 243, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 777, 14]
      times: [12.1874, 12.2546, 12.3099, 12.3645, 12.4181, 12.4707, 12.5223, 12.5745, 12.6256, 12.6765, 12.7513, 13.0916,
        13.1457, 13.2113, 13.2779, 13.3336, 13.3895, 13.4425, 13.4967, 13.497]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 8 + 5?"},{"role":"assistant","content":"The answer is 13.","reasoning_content":"I need to add 8 and 5.\n"},{"role":"user","content":"What is that plus 4?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 12.","reasoning_content":"I need to add 8 and 4.\n"}}],"created":1798225238,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":164,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":163}},"id":"chatcmpl-lLpG7T7H397rcVuhdEcslyKTpchBg3NA","timings":{"cache_n":163,"prompt_n":1,"prompt_ms":53.981,"prompt_per_token_ms":53.981,"prompt_per_second":18.52503658694726,"predicted_n":24,"predicted_ms":1062.085,"predicted_per_token_ms":44.25354166666667,"predicted_per_second":22.59706144046851}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-25'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [670]
      times: [8.3742]
version: 1
