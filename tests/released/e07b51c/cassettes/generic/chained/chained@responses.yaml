interactions:
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":1024,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Oslo? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_62636736d06bcacd","object":"response","created_at":1,"model":"simulated","status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"parallel_tool_calls":true,"tool_choice":"auto","tools":[]},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_62636736d06bcacd","object":"response","created_at":1,"model":"simulated","status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"parallel_tool_calls":true,"tool_choice":"auto","tools":[]},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","id":"rs_62636736d06bcacd0","summary":[]},"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"delta":"Oslo","sequence_number":4}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"delta":" →","sequence_number":5}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"delta":" its","sequence_number":6}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"delta":" weather.","sequence_number":7}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"delta":"\n","sequence_number":8}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"text":"Oslo → its weather.\n","sequence_number":9}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_62636736d06bcacd0","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"Oslo → its weather.\n"},"sequence_number":10}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"reasoning","id":"rs_62636736d06bcacd0","summary":[{"type":"summary_text","text":"Oslo → its weather.\n"}],"encrypted_content":"c2ltdWxhdGVkIDYyNjM2NzM2ZDA2YmNhY2Qw"},"sequence_number":11}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","id":"fc_62636736d06bcacd1","status":"in_progress","call_id":"call_1_1","name":"get_weather","arguments":""},"sequence_number":12}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_62636736d06bcacd1","output_index":1,"delta":"{\"city\":","sequence_number":13}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_62636736d06bcacd1","output_index":1,"delta":" \"Oslo\"}","sequence_number":14}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_62636736d06bcacd1","output_index":1,"name":"get_weather","arguments":"{\"city\": \"Oslo\"}","sequence_number":15}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":1,"item":{"type":"function_call","id":"fc_62636736d06bcacd1","status":"completed","call_id":"call_1_1","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"sequence_number":16}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_62636736d06bcacd","object":"response","created_at":1,"model":"simulated","status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_62636736d06bcacd0","summary":[{"type":"summary_text","text":"Oslo → its weather.\n"}],"encrypted_content":"c2ltdWxhdGVkIDYyNjM2NzM2ZDA2YmNhY2Qw"},{"type":"function_call","id":"fc_62636736d06bcacd1","status":"completed","call_id":"call_1_1","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}],"usage":{"input_tokens":41,"output_tokens":24,"total_tokens":65,"input_tokens_details":{"cached_tokens":7,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":12}},"parallel_tool_calls":true,"tool_choice":"auto","tools":[]},"sequence_number":17}

    conformance:
      format: 1
      provider: generic
      protocol: responses
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 1
      streamed: true
      ending: complete
      chunks: [4827]
      times: [0.0089]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":1024,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Oslo? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"resp_62636736d06bcacd","object":"response","created_at":1,"model":"simulated","status":"completed","error":null,"incomplete_details":null,"output":[{"type":"reasoning","id":"rs_62636736d06bcacd0","summary":[{"type":"summary_text","text":"Oslo → its weather.\n"}],"encrypted_content":"c2ltdWxhdGVkIDYyNjM2NzM2ZDA2YmNhY2Qw"},{"type":"function_call","id":"fc_62636736d06bcacd1","status":"completed","call_id":"call_1_1","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}],"usage":{"input_tokens":41,"output_tokens":24,"total_tokens":65,"input_tokens_details":{"cached_tokens":7,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":12}},"parallel_tool_calls":true,"tool_choice":"auto","tools":[]}
    conformance:
      format: 1
      provider: generic
      protocol: responses
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 1
      streamed: false
      ending: complete
      chunks: [722]
      times: [0.009]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":1024,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Oslo? Use the get_weather tool."},{"type":"reasoning","id":"rs_62636736d06bcacd0","summary":[{"type":"summary_text","text":"Oslo → its weather.\n"}],"encrypted_content":"c2ltdWxhdGVkIDYyNjM2NzM2ZDA2YmNhY2Qw"},{"type":"function_call","id":"fc_62636736d06bcacd1","call_id":"call_1_1","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"call_1_1","output":"{\"temp_c\": -3}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_f23375a50000d15b","object":"response","created_at":1,"model":"simulated","status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"parallel_tool_calls":true,"tool_choice":"auto","tools":[]},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_f23375a50000d15b","object":"response","created_at":1,"model":"simulated","status":"in_progress","error":null,"incomplete_details":null,"output":[],"usage":null,"parallel_tool_calls":true,"tool_choice":"auto","tools":[]},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"message","role":"assistant","status":"in_progress","id":"msg_f23375a50000d15b","content":[]},"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]},"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"logprobs":[],"delta":"It","sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"logprobs":[],"delta":" is","sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"logprobs":[],"delta":" −3","sequence_number":6}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"logprobs":[],"delta":" °C.","sequence_number":7}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"logprobs":[],"text":"It is −3 °C.","sequence_number":8}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_f23375a50000d15b","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It is −3 °C.","annotations":[]},"sequence_number":9}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"message","role":"assistant","status":"completed","id":"msg_f23375a50000d15b","content":[{"type":"output_text","text":"It is −3 °C.","annotations":[]}]},"sequence_number":10}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_f23375a50000d15b","object":"response","created_at":1,"model":"simulated","status":"completed","error":null,"incomplete_details":null,"output":[{"type":"message","role":"assistant","status":"completed","id":"msg_f23375a50000d15b","content":[{"type":"output_text","text":"It is −3 °C.","annotations":[]}]}],"usage":{"input_tokens":82,"output_tokens":25,"total_tokens":107,"input_tokens_details":{"cached_tokens":14,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"parallel_tool_calls":true,"tool_choice":"auto","tools":[]},"sequence_number":11}

    conformance:
      format: 1
      provider: generic
      protocol: responses
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 2
      streamed: true
      ending: complete
      chunks: [3270]
      times: [0.0091]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":1024,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Oslo? Use the get_weather tool."},{"type":"reasoning","id":"rs_62636736d06bcacd0","summary":[{"type":"summary_text","text":"Oslo → its weather.\n"}],"encrypted_content":"c2ltdWxhdGVkIDYyNjM2NzM2ZDA2YmNhY2Qw"},{"type":"function_call","id":"fc_62636736d06bcacd1","call_id":"call_1_1","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"call_1_1","output":"{\"temp_c\": -3}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"resp_f23375a50000d15b","object":"response","created_at":1,"model":"simulated","status":"completed","error":null,"incomplete_details":null,"output":[{"type":"message","role":"assistant","status":"completed","id":"msg_f23375a50000d15b","content":[{"type":"output_text","text":"It is −3 °C.","annotations":[]}]}],"usage":{"input_tokens":82,"output_tokens":25,"total_tokens":107,"input_tokens_details":{"cached_tokens":14,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"parallel_tool_calls":true,"tool_choice":"auto","tools":[]}
    conformance:
      format: 1
      provider: generic
      protocol: responses
      model: chained
      scenario: chained
      fingerprint: 4ea88f6ec1d4e1bf
      about:
        server: unknown
        version: unknown
        date: '2026-12-29'
        url: http://127.0.0.1:34159/v1
      turn: 2
      streamed: false
      ending: complete
      chunks: [559]
      times: [0.0181]
version: 1
