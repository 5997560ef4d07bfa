interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282241,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282241,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" need"}}],"created":1798282241,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" to"}}],"created":1798282242,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" recall"}}],"created":1798282243,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798282243,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" capital"}}],"created":1798282244,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" of"}}],"created":1798282244,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" France"}}],"created":1798282245,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282245,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282246,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798282249,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798282249,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798282250,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Paris"}}],"created":1798282250,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798282251,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282251,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282251,"id":"chatcmpl-ScmAHYRweUdaYSnhumPBV80QpPWjMd4q","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":129,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":108}},"timings":{"cache_n":108,"prompt_n":21,"prompt_ms":2944.961,"prompt_per_token_ms":140.2362380952381,"prompt_per_second":7.130824482904868,"predicted_n":21,"predicted_ms":10389.397,"predicted_per_token_ms":494.73319047619054,"predicted_per_second":2.0212915148010997}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [490, 244, 242, 246, 243, 247, 242, 246, 240, 241, 232, 236, 232, 235, 230, 778, 14]
      times: [3.6725, 4.3543, 4.936, 5.3985, 5.8998, 6.4313, 6.9692, 7.4117, 7.9642, 8.4652, 11.5834, 12.0699, 12.5653, 13.0147,
        13.4694, 14.0586, 14.0639]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"response_format":{"type":"json_object"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer is Paris.","reasoning_content":"I need to recall the capital of France.\n"}}],"created":1798282268,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":129,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":128}},"id":"chatcmpl-0m1Da96tt06a9e3HMUgjkHWNE6kV5Gwy","timings":{"cache_n":128,"prompt_n":1,"prompt_ms":6522.78,"prompt_per_token_ms":6522.78,"prompt_per_second":0.15330886523844128,"predicted_n":21,"predicted_ms":9564.176,"predicted_per_token_ms":455.43695238095233,"predicted_per_second":2.195693596604663}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [695]
      times: [16.3525]
version: 1
