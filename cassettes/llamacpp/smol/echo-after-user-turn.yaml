interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282258,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282258,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282259,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282259,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798282260,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798282260,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798282261,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282261,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282262,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798282272,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282273,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798282274,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798282274,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798282274,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Rome"}}]}}],"created":1798282275,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798282275,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798282276,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798282279,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282279,"id":"chatcmpl-nRGkhXsxeU8OtadHFl8Cge99bcX0kk5C","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":405}},"timings":{"cache_n":405,"prompt_n":19,"prompt_ms":6523.048,"prompt_per_token_ms":343.3183157894737,"prompt_per_second":2.9127487640747085,"predicted_n":44,"predicted_ms":20724.442,"predicted_per_token_ms":471.01004545454543,"predicted_per_second":2.123096969269426}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 275, 273, 272, 784, 14]
      times: [6.7653, 7.3459, 7.9417, 8.4916, 8.9642, 9.4598, 9.9119, 10.4117, 20.4537, 22.0144, 22.4091, 22.8014, 23.2193,
        23.6134, 24.0039, 24.3949, 27.4903, 27.4903]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"},"id":"zP5Bs7kGAU9OT6AsDtK5gq8gLJc7FMCj"}]}}],"created":1798282299,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":424,"total_tokens":468,"prompt_tokens_details":{"cached_tokens":423}},"id":"chatcmpl-ntK05Z184CnUr9jdCidCXK8b3hmFlHeu","timings":{"cache_n":423,"prompt_n":1,"prompt_ms":737.292,"prompt_per_token_ms":737.292,"prompt_per_second":1.356314730120495,"predicted_n":44,"predicted_ms":18795.506,"predicted_per_token_ms":427.17059090909095,"predicted_per_second":2.3409851269766295}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [812]
      times: [20.2587]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282304,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282304,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798282305,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798282305,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798282306,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282306,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282307,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Rome"}}],"created":1798282310,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798282310,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" currently"}}],"created":1798282311,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282311,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798282312,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798282312,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798282313,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798282313,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798282314,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282315,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282315,"id":"chatcmpl-Nw8GrD3UBqaZFwfEpryRqsEZRIbMXlO7","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":467}},"timings":{"cache_n":467,"prompt_n":36,"prompt_ms":4550.548,"prompt_per_token_ms":126.4041111111111,"prompt_per_second":7.911135098454077,"predicted_n":21,"predicted_ms":10493.906,"predicted_per_token_ms":499.70980952380955,"predicted_per_second":2.001161435980082}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [490, 244, 243, 246, 240, 241, 233, 232, 239, 230, 230, 230, 237, 237, 230, 777, 14]
      times: [5.1344, 5.6499, 6.256, 6.8577, 7.3864, 7.9024, 11.076, 11.4342, 11.8101, 12.2779, 12.7906, 13.3382, 13.9425,
        14.4405, 14.9901, 15.6302, 15.6303]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798282329,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":502}},"id":"chatcmpl-Y6V6OWYLelxRliYmc0dpPmmDPJjmXw4x","timings":{"cache_n":502,"prompt_n":1,"prompt_ms":749.961,"prompt_per_token_ms":749.961,"prompt_per_second":1.3334026702721875,"predicted_n":21,"predicted_ms":13154.032,"predicted_per_token_ms":626.3824761904762,"predicted_per_second":1.5964686721151355}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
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
      chunks: [691]
      times: [14.545]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798282352,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":486,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-6hcK5uw8In2YZgzDwm3CyKJHvzzKIIdq","timings":{"cache_n":421,"prompt_n":65,"prompt_ms":7455.009,"prompt_per_token_ms":114.69244615384615,"prompt_per_second":8.71897002404692,"predicted_n":21,"predicted_ms":14914.601,"predicted_per_token_ms":710.2190952380953,"predicted_per_second":1.4080162117645654}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:none
      ending: complete
      chunks: [702]
      times: [23.1141]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798282384,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-5PinvUbKSc7SE3FEDrHhKPsIeFSIdQLJ","timings":{"cache_n":421,"prompt_n":82,"prompt_ms":8053.594,"prompt_per_token_ms":98.21456097560976,"prompt_per_second":10.181789645715938,"predicted_n":21,"predicted_ms":22918.645,"predicted_per_token_ms":1091.3640476190476,"predicted_per_second":0.9162845360185996}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning_content
      ending: complete
      chunks: [704]
      times: [31.7467]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798282401,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":486,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-EkiZVwq6t3pU9nbxoopOqlFWKh33pWRb","timings":{"cache_n":421,"prompt_n":65,"prompt_ms":3772.652,"prompt_per_token_ms":58.0408,"prompt_per_second":17.229259417513195,"predicted_n":21,"predicted_ms":12869.54,"predicted_per_token_ms":612.8352380952381,"predicted_per_second":1.6317599541242345}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: echo:reasoning
      ending: complete
      chunks: [692]
      times: [16.9596]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"2ac88e659","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}]},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"2ac88e659"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798282417,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":486,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-RBseQSHUoEQtjA5jCEJjYnYNSmcIDFW6","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":472.937,"prompt_per_token_ms":472.937,"prompt_per_second":2.114446533047742,"predicted_n":21,"predicted_ms":15058.558,"predicted_per_token_ms":717.0741904761906,"predicted_per_second":1.3945558399416464}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:none
      ending: complete
      chunks: [690]
      times: [16.0075]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":32,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"2ac88e659","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"2ac88e659"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798282444,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":503,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":421}},"id":"chatcmpl-kUIXdUaZmVRnQJYHJGtYsJuwC2f0aPpq","timings":{"cache_n":421,"prompt_n":82,"prompt_ms":10259.466,"prompt_per_token_ms":125.11543902439024,"prompt_per_second":7.9926187191419125,"predicted_n":21,"predicted_ms":16269.746,"predicted_per_token_ms":774.7498095238095,"predicted_per_second":1.2907392653825083}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      probe: foreign-ids:reasoning_content
      ending: complete
      chunks: [705]
      times: [27.4295]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"},{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798282450,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798282450,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798282451,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798282452,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" add"}}],"created":1798282452,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798282453,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798282454,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798282457,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" result"}}],"created":1798282457,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798282458,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798282458,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798282459,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798282459,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798282460,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798282460,"id":"chatcmpl-DdJDAOi1ili4xsAdOn1Y0YG2sPiz1lcf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":546,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":523}},"timings":{"cache_n":523,"prompt_n":23,"prompt_ms":5081.544,"prompt_per_token_ms":220.9366956521739,"prompt_per_second":4.5261833804843565,"predicted_n":18,"predicted_ms":9696.814,"predicted_per_token_ms":538.7118888888889,"predicted_per_second":1.8562798048926172}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: true
      ending: complete
      chunks: [490, 246, 244, 243, 240, 241, 232, 236, 232, 230, 230, 230, 777, 14]
      times: [5.7611, 6.5278, 7.2346, 7.9542, 8.6422, 9.2237, 12.386, 12.9216, 13.4693, 14.0434, 14.4478, 14.8792, 15.4515,
        15.452]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"role":"assistant","content":null,"tool_calls":[{"id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Rome\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": 24}","tool_call_id":"OU7EQELeg7YSIPQd75g1epTIG1lurgAh"},{"role":"assistant","content":"Rome is currently 24 degrees Celsius.","reasoning_content":"I have the result.\n"},{"role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The result is 8.","reasoning_content":"I should call add.\n"}}],"created":1798282468,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":546,"total_tokens":564,"prompt_tokens_details":{"cached_tokens":545}},"id":"chatcmpl-PWAhi27butTsXcfHAKFqNyTL5KJ9wABV","timings":{"cache_n":545,"prompt_n":1,"prompt_ms":761.474,"prompt_per_token_ms":761.474,"prompt_per_second":1.313242474464,"predicted_n":18,"predicted_ms":7096.554,"predicted_per_token_ms":394.253,"predicted_per_second":2.536442335251729}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: echo-after-user-turn
      fingerprint: 0a54a746cccf64ed
      about:
        server: llama.cpp
        version: b9222
        date: '2026-12-26'
        url: http://127.0.0.1:18080/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 3
      streamed: false
      ending: complete
      chunks: [654]
      times: [8.3272]
version: 1
