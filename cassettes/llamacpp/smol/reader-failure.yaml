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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283967,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283967,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798283967,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798283968,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" read"}}],"created":1798283969,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798283970,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"page"}}],"created":1798283971,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283971,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283972,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"icUhzqpvyoHvP82zJEiytMHf9Sjo37GV","type":"function","function":{"name":"read_page","arguments":"{"}}]}}],"created":1798283992,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798283995,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"url"}}]}}],"created":1798283996,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798283996,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798283997,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"https"}}]}}],"created":1798283998,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"://"}}]}}],"created":1798283999,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"example"}}]}}],"created":1798283999,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798284000,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"com"}}]}}],"created":1798284001,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"/"}}]}}],"created":1798284002,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"news"}}]}}],"created":1798284003,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798284004,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798284005,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798284013,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284013,"id":"chatcmpl-wQ29BMdBmZZCd6FnD9xXUyrCsgmYroBV","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":50,"prompt_tokens":430,"total_tokens":480,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":396,"prompt_ms":21383.884,"prompt_per_token_ms":53.99970707070707,"prompt_per_second":18.51861897492523,"predicted_n":50,"predicted_ms":46390.884,"predicted_per_token_ms":927.81768,"predicted_per_second":1.0777979570296614}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 244, 240, 243, 240, 241, 349, 273, 274, 274, 274, 276, 274, 278, 272, 274, 272, 275, 273, 272,
        775, 14]
      times: [22.2889, 23.0136, 23.8012, 24.577, 25.351, 26.1733, 27.0189, 27.8031, 47.6091, 50.6588, 51.4149, 52.0068, 52.6067,
        53.3235, 54.107, 54.8713, 55.7855, 56.8021, 57.8186, 58.8146, 59.8155, 60.9764, 68.6924, 68.6927]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call read_page.\n","tool_calls":[{"type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"},"id":"YryKpOwZ74p8qhHIhc8AF4WxoUJmTV03"}]}}],"created":1798284077,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":430,"total_tokens":480,"prompt_tokens_details":{"cached_tokens":429}},"id":"chatcmpl-BjAo092eJZia2ZyEyOQXDmDWX5zbe3vG","timings":{"cache_n":429,"prompt_n":1,"prompt_ms":1280.178,"prompt_per_token_ms":1280.178,"prompt_per_second":0.7811413725278827,"predicted_n":50,"predicted_ms":62039.12,"predicted_per_token_ms":1240.7824,"predicted_per_second":0.8059430888123492}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [820]
      times: [64.2027]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"icUhzqpvyoHvP82zJEiytMHf9Sjo37GV","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning_content":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"icUhzqpvyoHvP82zJEiytMHf9Sjo37GV"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798284087,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798284087,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798284088,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798284089,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798284090,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798284091,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798284092,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798284097,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" account"}}],"created":1798284125,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798284126,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no"}}],"created":1798284127,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" balance"}}],"created":1798284128,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798284129,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798284129,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798284130,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798284130,"id":"chatcmpl-2D6soK975t0jxXsMR0qdT8kOoen7tEb3","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":513,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":479}},"timings":{"cache_n":479,"prompt_n":34,"prompt_ms":8762.017,"prompt_per_token_ms":257.70638235294115,"prompt_per_second":3.880385075719438,"predicted_n":19,"predicted_ms":43527.847,"predicted_per_token_ms":2290.9393157894738,"predicted_per_second":0.4365021775600341}}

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
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [490, 244, 243, 246, 240, 241, 232, 237, 233, 232, 237, 234, 230, 779, 14]
      times: [9.5699, 10.5496, 11.5359, 12.5159, 13.4807, 14.464, 19.6518, 47.6134, 48.696, 49.5258, 50.329, 51.1557, 51.9688,
        53.097, 53.0989]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is on the page https://example.com/news? Use the read_page tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"icUhzqpvyoHvP82zJEiytMHf9Sjo37GV","type":"function","function":{"name":"read_page","arguments":"{\"url\": \"https://example.com/news\"}"}}],"reasoning_content":"I should call read_page.\n"},{"role":"tool","content":"The account has no balance left.","tool_call_id":"icUhzqpvyoHvP82zJEiytMHf9Sjo37GV"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read the web page at a URL","parameters":{"type":"object","properties":{"url":{"type":"string"}},"required":["url"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The account has no balance left.","reasoning_content":"I have the result.\n"}}],"created":1798284152,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":513,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":512}},"id":"chatcmpl-anyV0vLvptALdcUPMKbMEVMhvsY45IU1","timings":{"cache_n":512,"prompt_n":1,"prompt_ms":998.796,"prompt_per_token_ms":998.796,"prompt_per_second":1.0012054513634416,"predicted_n":19,"predicted_ms":20257.302,"predicted_per_token_ms":1066.173789473684,"predicted_per_second":0.937933393104373}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: reader-failure
      fingerprint: 5f88ac9de38089a6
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
      chunks: [685]
      times: [21.9114]
version: 1
