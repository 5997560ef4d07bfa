interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" read"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"page"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225350,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Fvp0z1xzjoBT8ZFggzfg7HM0SJQJauvM","type":"function","function":{"name":"read_page","arguments":"{"}}]}}],"created":1798225352,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225352,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"url"}}]}}],"created":1798225352,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"https"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"://"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"example"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"com"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"news"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225353,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225354,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225354,"id":"chatcmpl-HWfY41zMbd9Z6DLdzvLWFVsOOuR4Vn7d","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":50,"prompt_tokens":430,"total_tokens":480,"prompt_tokens_details":{"cached_tokens":9}},"timings":{"cache_n":9,"prompt_n":421,"prompt_ms":2909.701,"prompt_per_token_ms":6.9114038004750595,"prompt_per_second":144.68840612832727,"predicted_n":50,"predicted_ms":3870.942,"predicted_per_token_ms":77.41884,"predicted_per_second":12.91675256307121}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [490, 246, 244, 244, 240, 243, 240, 241, 349, 273, 274, 274, 274, 276, 274, 278, 272, 274, 272, 275, 273, 272,
        771, 14]
      times: [15.6799, 15.771, 15.8535, 15.934, 16.0149, 16.0985, 16.1855, 16.2841, 17.8984, 18.2312, 18.3023, 18.3675, 18.4328,
        18.4978, 18.5618, 18.6255, 18.6912, 18.7708, 18.8434, 18.9073, 18.9715, 19.0349, 19.55, 19.5501]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call read_page.\n","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"},"id":"HkQdjRkNbor7fNUvqInGuxSRNCgio4lW"}]}}],"created":1798225365,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":430,"total_tokens":480,"prompt_tokens_details":{"cached_tokens":429}},"id":"chatcmpl-nJSboXwyf2AprQomIxv5LRLIZVrQpiwy","timings":{"cache_n":429,"prompt_n":1,"prompt_ms":67.506,"prompt_per_token_ms":67.506,"prompt_per_second":14.813498059431755,"predicted_n":50,"predicted_ms":3822.863,"predicted_per_token_ms":76.45725999999999,"predicted_per_second":13.079202681341185}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [824]
      times: [11.2418]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"Fvp0z1xzjoBT8ZFggzfg7HM0SJQJauvM","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning_content":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"Fvp0z1xzjoBT8ZFggzfg7HM0SJQJauvM"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225374,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" account"}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no"}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" balance"}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798225375,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798225376,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225376,"id":"chatcmpl-iIpJoeAXksSKY4ONZrNQ0BlHEYdD2Ff6","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":513,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":479}},"timings":{"cache_n":479,"prompt_n":34,"prompt_ms":2106.105,"prompt_per_token_ms":61.944264705882354,"prompt_per_second":16.143544600103034,"predicted_n":19,"predicted_ms":1950.752,"predicted_per_token_ms":102.67115789473684,"predicted_per_second":9.739833664145928}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [490, 244, 243, 246, 240, 241, 232, 237, 233, 232, 237, 234, 230, 778, 14]
      times: [8.6074, 8.7261, 8.8365, 8.9497, 9.0607, 9.1686, 9.8223, 9.9284, 10.0387, 10.144, 10.2546, 10.3653, 10.4705,
        10.5575, 10.5576]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"Fvp0z1xzjoBT8ZFggzfg7HM0SJQJauvM","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning_content":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"Fvp0z1xzjoBT8ZFggzfg7HM0SJQJauvM"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The account has no balance left.","reasoning_content":"I have the result.\n"}}],"created":1798225382,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":513,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":512}},"id":"chatcmpl-eid6eCdIjCCHrb1gNvsb8mP3h7TI4X39","timings":{"cache_n":512,"prompt_n":1,"prompt_ms":135.358,"prompt_per_token_ms":135.358,"prompt_per_second":7.387816013829991,"predicted_n":19,"predicted_ms":2034.273,"predicted_per_token_ms":107.067,"predicted_per_second":9.339946015112032}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [673]
      times: [6.4153]
version: 1
