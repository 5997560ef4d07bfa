interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Rg9QW9owaxGP1lq7tDZ0YFlbHbN0VVE5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Rg9QW9owaxGP1lq7tDZ0YFlbHbN0VVE5","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"weather","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Rome","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Rome\"}","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Rg9QW9owaxGP1lq7tDZ0YFlbHbN0VVE5","object":"response","created_at":1798284688,"status":"completed","model":"smol","output":[{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Rome\"}","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather"}],"usage":{"input_tokens":424,"output_tokens":44,"total_tokens":468,"input_tokens_details":{"cached_tokens":405}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [695, 151, 149, 148, 145, 151, 145, 146, 381, 164, 166, 165, 165, 166, 164, 163, 1144]
      times: [3.9841, 4.2613, 4.5675, 4.8347, 5.1179, 5.4022, 5.6835, 5.9589, 13.1157, 14.2374, 14.5058, 14.8238, 15.0115,
        15.2078, 15.4035, 15.5978, 17.1946]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Rome? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284701,"created_at":1798284701,"id":"resp_9KULLYCfefU4O8wqSZ9517a2kSbTOprQ","model":"smol","object":"response","output":[{"id":"rs_lOwBWucuOfYJht1NqLKyCGzey1rTshYV","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Rome\"}","call_id":"fc_73aGtIeKNFYd5CWLW7M8faWdtyMtgrSE","name":"get_weather"}],"status":"completed","usage":{"input_tokens":424,"output_tokens":44,"total_tokens":468,"input_tokens_details":{"cached_tokens":423}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [622]
      times: [13.1801]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Rome\"}","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather"},{"type":"function_call_output","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","output":"{\"temp_c\": 24}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_9WCH6UPexpIBEn8wgEGES5kXkNso9Q2G","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_9WCH6UPexpIBEn8wgEGES5kXkNso9Q2G","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" have","item_id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" result","item_id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":"Rome"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":" currently"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":"4"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":" degrees"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":" Celsius"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","text":"Rome is currently 24 degrees Celsius."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Rome is currently 24 degrees Celsius."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Rome is currently 24 degrees Celsius."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_9WCH6UPexpIBEn8wgEGES5kXkNso9Q2G","object":"response","created_at":1798284711,"status":"completed","model":"smol","output":[{"id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Rome is currently 24 degrees Celsius."}],"role":"assistant"}],"usage":{"input_tokens":503,"output_tokens":21,"total_tokens":524,"input_tokens_details":{"cached_tokens":467}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [695, 149, 148, 151, 145, 146, 517, 142, 149, 140, 140, 140, 147, 147, 140, 1669]
      times: [3.6877, 3.9688, 4.2716, 4.5911, 4.8762, 5.1759, 6.8936, 7.1628, 7.4527, 7.7433, 8.0544, 8.3569, 8.6851, 9.0314,
        9.5154, 9.8433]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Rome\"}","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather"},{"type":"function_call_output","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","output":"{\"temp_c\": 24}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284717,"created_at":1798284717,"id":"resp_2JCG4y5i4pey7DWDG384WupdpSdAwzSh","model":"smol","object":"response","output":[{"id":"rs_GGisZcMDmGbpames3fHLyHzCFm8ENUaS","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Rome is currently 24 degrees Celsius."}],"id":"msg_RxnPJJ9isNHmiPWrkBGCKRRD4dzdhRYk","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":503,"output_tokens":21,"total_tokens":524,"input_tokens_details":{"cached_tokens":502}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [680]
      times: [6.0236]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Rome\"}","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather"},{"type":"function_call_output","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","output":"{\"temp_c\": 24}"},{"id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","role":"assistant","id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","content":[{"type":"output_text","text":"Rome is currently 24 degrees Celsius.","annotations":[]}]},{"type":"message","role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_TlSXjqXoWkdawnr99FiLyJJxCLietv6g","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_TlSXjqXoWkdawnr99FiLyJJxCLietv6g","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" add","item_id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","delta":" result"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY","summary":[],"type":"reasoning","content":[{"text":"I should call add.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","text":"The result is 8."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The result is 8."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The result is 8."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_TlSXjqXoWkdawnr99FiLyJJxCLietv6g","object":"response","created_at":1798284725,"status":"completed","model":"smol","output":[{"id":"rs_QFkfmG3ZDJx0o2x0uxR3X5uvJtRpZTJY","summary":[],"type":"reasoning","content":[{"text":"I should call add.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_ARGVZCAbNZMESnQkwx20uTfbwJJebHcX","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The result is 8."}],"role":"assistant"}],"usage":{"input_tokens":546,"output_tokens":18,"total_tokens":564,"input_tokens_details":{"cached_tokens":523}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [695, 151, 149, 148, 145, 146, 516, 146, 142, 140, 140, 140, 1585]
      times: [2.5097, 2.8322, 3.1509, 3.4607, 3.7869, 4.1015, 6.0094, 6.3594, 6.6766, 7.0029, 7.3098, 7.6378, 7.9619]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Rome? Use the get_weather tool."},{"id":"rs_yBsipQgBYPSJvpEZG7Zk96yp3FKYCSvW","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Rome\"}","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","name":"get_weather"},{"type":"function_call_output","call_id":"fc_PlQjqoETVEFKF0fEByShsPL1cVd9F1h3","output":"{\"temp_c\": 24}"},{"id":"rs_68hHzCS8j2Bpg02uKFWOQunAJmHDExLY","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","role":"assistant","id":"msg_dS7rEsvDiyqQkgpKQAvhs0TyK103PG9I","content":[{"type":"output_text","text":"Rome is currently 24 degrees Celsius.","annotations":[]}]},{"type":"message","role":"user","content":"What is 2 + 6?"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284736,"created_at":1798284736,"id":"resp_boTyfRbbJsMCt48ah8m6PhpAW9zScsWo","model":"smol","object":"response","output":[{"id":"rs_m66CkuaZFulg90w5NfaUjm9jwWyEJhvh","summary":[],"type":"reasoning","content":[{"text":"I should call add.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The result is 8."}],"id":"msg_2NMkEPXdLRtVvv3xuZVqpzp0bBRtuGf8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":546,"output_tokens":18,"total_tokens":564,"input_tokens_details":{"cached_tokens":545}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [659]
      times: [10.7354]
version: 1
