interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225283,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225284,"id":"chatcmpl-Urf6Pr2lQ4NipeIKa3CT7GJR5JgyycnO","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":103}},"timings":{"cache_n":103,"prompt_n":15,"prompt_ms":568.672,"prompt_per_token_ms":37.91146666666667,"prompt_per_second":26.377243824207977,"predicted_n":21,"predicted_ms":1032.912,"predicted_per_token_ms":49.18628571428572,"predicted_per_second":20.33087039360565}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 775, 14]
      times: [4.7097, 4.7676, 4.8222, 4.8759, 4.9299, 4.9863, 5.0398, 5.0926, 5.1424, 5.1936, 5.5015, 5.5542, 5.606, 5.6506,
        5.6971, 5.742, 5.742]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798225306,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":118,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":117}},"id":"chatcmpl-LdeHo76sYLmsqezCBrSUINNV5Mj2K7Sh","timings":{"cache_n":117,"prompt_n":1,"prompt_ms":43.348,"prompt_per_token_ms":43.348,"prompt_per_second":23.069115068745962,"predicted_n":21,"predicted_ms":897.672,"predicted_per_token_ms":42.74628571428572,"predicted_per_second":23.393845413469506}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [691]
      times: [21.7367]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" Spain"}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225319,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Madrid"}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225320,"id":"chatcmpl-mCUuArWte6tJLvqNUz7AwNEvO0xiBSQi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":161,"total_tokens":182,"prompt_tokens_details":{"cached_tokens":138}},"timings":{"cache_n":138,"prompt_n":23,"prompt_ms":774.173,"prompt_per_token_ms":33.659695652173916,"prompt_per_second":29.70912186294278,"predicted_n":21,"predicted_ms":854.928,"predicted_per_token_ms":40.710857142857144,"predicted_per_second":24.56347201167818}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 245, 240, 241, 232, 236, 232, 236, 230, 775, 14]
      times: [13.5994, 13.6375, 13.6774, 13.7286, 13.77, 13.8105, 13.8511, 13.8921, 13.9334, 13.974, 14.233, 14.2802, 14.322,
        14.3634, 14.406, 14.4497, 14.4497]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France?"},{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"},{"role":"user","content":"And what is the capital of Spain?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Madrid.","reasoning_content":"I need to recall the capital of Spain.\n"}}],"created":1798225329,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":161,"total_tokens":182,"prompt_tokens_details":{"cached_tokens":106}},"id":"chatcmpl-abvDWAmI15nNYyoomg8RaZKu4MMwPJhx","timings":{"cache_n":106,"prompt_n":55,"prompt_ms":1426.95,"prompt_per_token_ms":25.944545454545455,"prompt_per_second":38.54374715301867,"predicted_n":21,"predicted_ms":910.098,"predicted_per_token_ms":43.338,"predicted_per_second":23.074438137431354}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: multi-turn
      fingerprint: ea82314d4151e2b6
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
      chunks: [693]
      times: [9.3307]
version: 1
