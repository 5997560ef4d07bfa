interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283983,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283983,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283984,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283985,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798283986,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283987,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"1"}}],"created":1798283988,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"7"}}],"created":1798283989,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798283990,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283990,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"2"}}],"created":1798283991,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798283992,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283993,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283994,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283998,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283999,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283999,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798284000,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798284001,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798284002,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798284003,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798284004,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284004,"id":"chatcmpl-KDXblfmQZR4jCoa4bmXIpGnmjoCKjaAG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":121,"total_tokens":147,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":18,"prompt_ms":4510.285,"prompt_per_token_ms":250.5713888888889,"prompt_per_second":3.9908786251866566,"predicted_n":26,"predicted_ms":21382.133,"predicted_per_token_ms":822.3897307692308,"predicted_per_second":1.2159684910761708}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      chunks: [490, 244, 242, 243, 240, 240, 240, 243, 240, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 778, 14]
      times: [5.3001, 6.236, 7.1399, 8.0883, 9.189, 10.2243, 11.1257, 11.945, 12.7731, 13.6723, 14.4555, 15.2535, 16.0449,
        20.1699, 20.9534, 21.7314, 22.6315, 23.6485, 24.6642, 25.6572, 26.662, 26.6623]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is 17 + 25?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 42.","reasoning_content":"I need to add 17 and 25.\n"}}],"created":1798284038,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":121,"total_tokens":147,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-anYK1biFVyXi4Wen93dBQZwQPtbgX7IS","timings":{"cache_n":120,"prompt_n":1,"prompt_ms":1349.717,"prompt_per_token_ms":1349.717,"prompt_per_second":0.7408960545062409,"predicted_n":26,"predicted_ms":30706.677,"predicted_per_token_ms":1181.0260384615385,"predicted_per_second":0.8467213824537249}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reasoning-then-answer
      fingerprint: 0849f2ff75612ea8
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
      times: [33.2266]
version: 1
