interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"function","name":"get_time"},"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_KfQaSmaDqFkWluY1fJRr0dwv8D9UNAea","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_KfQaSmaDqFkWluY1fJRr0dwv8D9UNAea","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"weather","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_KfQaSmaDqFkWluY1fJRr0dwv8D9UNAea","object":"response","created_at":1798284651,"status":"completed","model":"smol","output":[{"id":"rs_KtU1YFjUN8xoTWwT6NhSb4b43bhGrexC","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_aRhjWX5uFZ85V5mgbCWMU4SaLO7ioB6J","name":"get_weather"}],"usage":{"input_tokens":477,"output_tokens":44,"total_tokens":521,"input_tokens_details":{"cached_tokens":466}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: tool-choice-named
      fingerprint: 7052c465bad84865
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
      chunks: [695, 151, 149, 148, 145, 151, 145, 146, 381, 164, 166, 165, 165, 167, 164, 163, 1146]
      times: [3.0922, 3.3563, 3.6393, 3.9151, 4.2033, 4.4632, 4.7684, 5.0507, 10.4098, 11.3917, 11.6813, 11.9976, 12.2833,
        12.5735, 12.8814, 13.1911, 15.2738]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris?"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"function","name":"get_time"},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284663,"created_at":1798284663,"id":"resp_8qaXdtHP1kEotiEj3txKBMbYwLwxdl8M","model":"smol","object":"response","output":[{"id":"rs_Abxi0l6mnfJlx1yHkZ9YHMiHZykwGo6t","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_TWHZztzS0038Mu3esl9BqT9w6pj8z50J","name":"get_weather"}],"status":"completed","usage":{"input_tokens":477,"output_tokens":44,"total_tokens":521,"input_tokens_details":{"cached_tokens":476}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: tool-choice-named
      fingerprint: 7052c465bad84865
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
      chunks: [623]
      times: [12.6322]
version: 1
