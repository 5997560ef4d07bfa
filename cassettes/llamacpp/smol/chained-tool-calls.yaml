interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283603,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283603,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798283605,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798283605,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" search"}}],"created":1798283606,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283607,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283608,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs","type":"function","function":{"name":"search","arguments":"{"}}]}}],"created":1798283630,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798283644,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q"}}]}}],"created":1798283645,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798283646,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798283647,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Ad"}}]}}],"created":1798283648,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798283649,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Qu"}}]}}],"created":1798283650,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ill"}}]}}],"created":1798283651,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798283652,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798283660,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283660,"id":"chatcmpl-fFhZMoINWbAwPyRiEEAEYc3xdhsH1e3p","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":43,"prompt_tokens":489,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":34}},"timings":{"cache_n":34,"prompt_n":455,"prompt_ms":45084.405,"prompt_per_token_ms":99.0866043956044,"prompt_per_second":10.092181542597713,"predicted_n":43,"predicted_ms":56952.205,"predicted_per_token_ms":1324.4698837209303,"predicted_per_second":0.7550190550128831}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [490, 246, 244, 246, 240, 241, 346, 273, 272, 274, 274, 273, 272, 274, 274, 274, 784, 14]
      times: [46.3131, 47.3881, 48.2942, 49.3197, 50.2117, 51.25, 73.356, 86.9529, 88.1163, 89.2288, 90.3002, 91.348, 92.2075,
        92.9869, 93.8998, 94.9799, 103.2654, 103.2656]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call search.\n","tool_calls":[{"type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"},"id":"CRBkt43ztCO4VZc267e3eJkoPknVVkCB"}]}}],"created":1798283717,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":489,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":488}},"id":"chatcmpl-iYxtsirqSYZZm7gReH0oAZSnSted3nKL","timings":{"cache_n":488,"prompt_n":1,"prompt_ms":1443.152,"prompt_per_token_ms":1443.152,"prompt_per_second":0.6929277026952115,"predicted_n":43,"predicted_ms":54300.653,"predicted_per_token_ms":1262.8058837209303,"predicted_per_second":0.7918873461797964}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [807]
      times: [56.6401]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283733,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283733,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" should"}}],"created":1798283735,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" call"}}],"created":1798283736,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" get"}}],"created":1798283737,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"_"}}],"created":1798283738,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"weather"}}],"created":1798283739,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283740,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283741,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"rCaj6TkvP3U0yi4gkprUEg2fDgfnlbQr","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798283765,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798283769,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798283771,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798283772,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798283773,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798283774,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798283775,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798283776,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798283777,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798283785,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283785,"id":"chatcmpl-LUZbDXbjv9qGXEG6H2QZUCrjI1gZdhAK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":45,"prompt_tokens":580,"total_tokens":625,"prompt_tokens_details":{"cached_tokens":523}},"timings":{"cache_n":523,"prompt_n":57,"prompt_ms":15508.768,"prompt_per_token_ms":272.083649122807,"prompt_per_second":3.675340297823786,"predicted_n":45,"predicted_ms":51485.388,"predicted_per_token_ms":1144.1197333333332,"predicted_per_second":0.8740343959338521}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [490, 246, 244, 243, 240, 246, 240, 241, 351, 273, 275, 274, 274, 273, 273, 273, 272, 784, 14]
      times: [16.3746, 17.5024, 18.5282, 19.5361, 20.5142, 21.5777, 22.6828, 23.6898, 47.6977, 52.3587, 53.4896, 54.5543,
        55.7066, 56.8111, 58.005, 59.0627, 60.0923, 67.8592, 67.8595]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I should call get_weather.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"E8CzEgyCRQMDTW3wl32e9w2mrAzNEFiP"}]}}],"created":1798283883,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":580,"total_tokens":625,"prompt_tokens_details":{"cached_tokens":579}},"id":"chatcmpl-DPZ36ys3YRr1eH0s8SUm9VAFp5qysfKy","timings":{"cache_n":579,"prompt_n":1,"prompt_ms":1267.573,"prompt_per_token_ms":1267.573,"prompt_per_second":0.7889091989179321,"predicted_n":45,"predicted_ms":96335.94,"predicted_per_token_ms":2140.7986666666666,"predicted_per_second":0.4671153880888067}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [814]
      times: [98.4081]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs"},{"role":"assistant","content":null,"tool_calls":[{"id":"rCaj6TkvP3U0yi4gkprUEg2fDgfnlbQr","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"rCaj6TkvP3U0yi4gkprUEg2fDgfnlbQr"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798283894,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798283894,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" have"}}],"created":1798283895,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" the"}}],"created":1798283897,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" result"}}],"created":1798283898,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798283899,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798283900,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798283906,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" temperature"}}],"created":1798283908,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798283909,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798283910,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798283911,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" -"}}],"created":1798283912,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798283913,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" degrees"}}],"created":1798283920,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Celsius"}}],"created":1798283921,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798283922,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798283923,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798283923,"id":"chatcmpl-ki4hJsBWPMczXiC2T7wLUvqEMeQ9oWhf","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":659,"total_tokens":681,"prompt_tokens_details":{"cached_tokens":624}},"timings":{"cache_n":624,"prompt_n":35,"prompt_ms":10067.482,"prompt_per_token_ms":287.64234285714286,"prompt_per_second":3.4765396153675767,"predicted_n":22,"predicted_ms":28600.924,"predicted_per_token_ms":1300.042,"predicted_per_second":0.7692059179626505}}

        data: [DONE]

    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [490, 244, 243, 246, 240, 241, 232, 241, 232, 234, 232, 231, 230, 237, 237, 230, 771, 14]
      times: [11.0959, 12.1768, 13.2409, 14.2651, 15.3258, 16.4179, 23.175, 24.2538, 25.3571, 26.5849, 27.7688, 28.9782, 30.0948,
        37.0936, 37.9571, 38.8381, 39.6862, 39.6894]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"Which city does Ada Quill live in? Use the search tool. Then use the get_weather tool for that city."},{"role":"assistant","content":null,"tool_calls":[{"id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs","type":"function","function":{"name":"search","arguments":"{\"q\": \"Ada Quill\"}"}}],"reasoning_content":"I should call search.\n"},{"role":"tool","content":"Ada Quill lives in Oslo. What is the weather in Oslo? Use the get_weather tool.","tool_call_id":"KOtfpCYFw8392o6qJkWxxmiMghHqWTrs"},{"role":"assistant","content":null,"tool_calls":[{"id":"rCaj6TkvP3U0yi4gkprUEg2fDgfnlbQr","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning_content":"I should call get_weather.\n"},{"role":"tool","content":"{\"temp_c\": -3}","tool_call_id":"rCaj6TkvP3U0yi4gkprUEg2fDgfnlbQr"}],"tools":[{"type":"function","function":{"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The temperature in Oslo is -3 degrees Celsius.","reasoning_content":"I have the result.\n"}}],"created":1798283944,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":659,"total_tokens":681,"prompt_tokens_details":{"cached_tokens":658}},"id":"chatcmpl-oLHdAKmygY3nxTiMyjM0BSMZWSTZHBLL","timings":{"cache_n":658,"prompt_n":1,"prompt_ms":1120.862,"prompt_per_token_ms":1120.862,"prompt_per_second":0.8921704902119975,"predicted_n":22,"predicted_ms":19561.265,"predicted_per_token_ms":889.148409090909,"predicted_per_second":1.1246716406121997}}
    conformance:
      format: 1
      provider: llamacpp
      model: smol
      scenario: chained-tool-calls
      fingerprint: 03a91a5b9cdee8c4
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
      chunks: [701]
      times: [21.3987]
version: 1
