interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"date"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" and"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798225298,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798225299,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798225299,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798225299,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"NsgFrAxKhbALPia9V7iE5nEnifz2r9zZ","type":"function","function":{"name":"get_date","arguments":"{"}}]}}],"created":1798225300,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798225300,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"pgbv658sovYd1XpsvIYbvB5PyCas7lsl","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798225303,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798225303,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798225303,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798225303,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798225303,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"Paris"}}]}}],"created":1798225304,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798225304,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798225304,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798225305,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798225305,"id":"chatcmpl-5HAmRyqYPRTwaNWrFSScB1qov73THyVr","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":75,"prompt_tokens":479,"total_tokens":554,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":445,"prompt_ms":2947.925,"prompt_per_token_ms":6.624550561797753,"prompt_per_second":150.9536368801784,"predicted_n":75,"predicted_ms":6748.6,"predicted_per_token_ms":89.98133333333334,"predicted_per_second":11.113416115935156}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [490, 246, 244, 243, 240, 243, 243, 243, 240, 246, 240, 241, 348, 272, 351, 273, 275, 274, 274, 276, 273, 272,
        779, 14]
      times: [15.5807, 15.6625, 15.7408, 15.8171, 15.9026, 15.9859, 16.0732, 16.1583, 16.2446, 16.3271, 16.3969, 16.4683,
        17.7956, 18.1183, 20.4193, 20.9054, 21.001, 21.0993, 21.1975, 21.3028, 21.4138, 21.5246, 22.3269, 22.3288]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the date today, and what is the weather in Paris? Use the get_date and get_weather tools at once."}],"tools":[{"type":"function","function":{"name":"get_date","description":"Get today's date","parameters":{"type":"object","properties":{}}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_date and get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_date","arguments":"{}"},"id":"E5Z0UeED818LR7n1gkLTX0k9nVJMXa78"},{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Paris\"}"},"id":"ddtndjQiBnzZoJP1vXe2LUgcz7eq0atd"}]}}],"created":1798225318,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":479,"total_tokens":554,"prompt_tokens_details":{"cached_tokens":478}},"id":"chatcmpl-ZI25CaW3l5xKIzS10N9xuf6VtoOkE8DP","timings":{"cache_n":478,"prompt_n":1,"prompt_ms":87.476,"prompt_per_token_ms":87.476,"prompt_per_second":11.431706982486626,"predicted_n":75,"predicted_ms":6122.202,"predicted_per_token_ms":81.62936,"predicted_per_second":12.25049418493542}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: no-argument-call-then-another
      fingerprint: 3109d7f5929bcd7e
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
      chunks: [921]
      times: [13.8206]
version: 1
