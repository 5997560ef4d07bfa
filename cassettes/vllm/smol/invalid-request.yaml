interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":"hot","messages":[{"role":"user","content":"What is the capital of France?"}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"error":{"message":"1 validation error:\n  {'type': 'float_parsing', 'loc': 'body.temperature', 'msg': 'Input should be a valid number, unable to parse string as a number', 'input': 'hot'}","type":"Bad Request","param":"body.temperature","code":400}}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: invalid-request
      fingerprint: 565386472f8bc973
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [251]
      times: [0.0077]
- request:
    method: POST
    uri: http://127.0.0.1:18000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":"hot","messages":[{"role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"error":{"message":"1 validation error:\n  {'type': 'float_parsing', 'loc': 'body.temperature', 'msg': 'Input should be a valid number, unable to parse string as a number', 'input': 'hot'}","type":"Bad Request","param":"body.temperature","code":400}}
    conformance:
      format: 1
      provider: vllm
      model: smol
      scenario: invalid-request
      fingerprint: 565386472f8bc973
      about:
        server: vLLM
        version: 0.30.0
        date: '2026-12-25'
        url: http://127.0.0.1:18000/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [251]
      times: [0.0018]
version: 1
