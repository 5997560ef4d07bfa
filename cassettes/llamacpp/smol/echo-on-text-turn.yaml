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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283618,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283618,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283620,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283621,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798283622,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283623,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"8"}}],"created":1798283624,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798283625,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283626,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"5"}}],"created":1798283627,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283628,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283629,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283644,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283645,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283646,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798283647,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798283648,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798283649,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283650,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283651,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283651,"id":"chatcmpl-KTE6NNJzSR3epLIbZK1OVOvMOZz3pCIy","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":119,"total_tokens":143,"prompt_tokens_details":{"cached_tokens":99}},"timings":{"cache_n":99,"prompt_n":20,"prompt_ms":5524.255,"prompt_per_token_ms":276.21275,"prompt_per_second":3.620397682583443,"predicted_n":24,"predicted_ms":32657.284,"predicted_per_token_ms":1360.7201666666667,"predicted_per_second":0.7349049602532776}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 243, 240, 240, 243, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 768, 14]
      times: [6.8233, 8.0745, 9.2959, 10.271, 11.2691, 12.2834, 13.4502, 14.3448, 15.305, 16.0852, 16.9889, 32.5247, 33.6861,
        34.811, 35.8699, 36.9188, 37.7772, 38.5591, 39.4703, 39.4705]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 13.","reasoning_content":"I need to add 8 and 5.\n"}}],"created":1798283677,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":119,"total_tokens":143,"prompt_tokens_details":{"cached_tokens":118}},"id":"chatcmpl-UK8uBk1BPBdF46DDo9fZSdr66PsoxsCW","timings":{"cache_n":118,"prompt_n":1,"prompt_ms":1339.076,"prompt_per_token_ms":1339.076,"prompt_per_second":0.7467836030217851,"predicted_n":24,"predicted_ms":23925.166,"predicted_per_token_ms":996.8819166666667,"predicted_per_second":1.003127836187218}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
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
      chunks: [676]
      times: [26.3531]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283686,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283686,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798283687,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798283688,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798283689,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283690,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"8"}}],"created":1798283692,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798283693,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" "}}],"created":1798283694,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"4"}}],"created":1798283695,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283696,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283697,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283703,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798283707,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283708,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798283709,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798283710,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798283711,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283712,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283713,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283713,"id":"chatcmpl-BgquwS3kC7VlCurV9mATgXAdrsu27vPC","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":164,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":142}},"timings":{"cache_n":142,"prompt_n":22,"prompt_ms":7079.847,"prompt_per_token_ms":321.81122727272725,"prompt_per_second":3.1074117844637037,"predicted_n":24,"predicted_ms":27338.976,"predicted_per_token_ms":1139.124,"predicted_per_second":0.8778675543663377}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 242, 243, 240, 240, 243, 240, 240, 240, 241, 232, 236, 232, 230, 230, 230, 230, 770, 14]
      times: [8.4147, 9.6531, 10.7696, 11.9258, 13.066, 14.2272, 15.3328, 16.4055, 17.4736, 18.5376, 19.5013, 25.6536, 29.2698,
        30.3816, 31.4898, 32.6017, 33.6397, 34.7057, 35.7489, 35.7491]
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is 12.","reasoning_content":"I need to add 8 and 4.\n"}}],"created":1798283754,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":164,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":163}},"id":"chatcmpl-bdvV0XqLmIB1NPmDPeJAIGeJ4rnVfHaA","timings":{"cache_n":163,"prompt_n":1,"prompt_ms":1541.819,"prompt_per_token_ms":1541.819,"prompt_per_second":0.6485845614822492,"predicted_n":24,"predicted_ms":38101.989,"predicted_per_token_ms":1587.582875,"predicted_per_second":0.6298883766934057}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-on-text-turn
      fingerprint: f734cadea8b32edb
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [671]
      times: [40.9764]
version: 1
