interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798285063,"error":null,"frequency_penalty":0,"id":"resp_301169","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the local time in a city","name":"get_time","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798285063,"error":null,"frequency_penalty":0,"id":"resp_301169","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the local time in a city","name":"get_time","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_285397","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_285397","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" should","item_id":"rs_285397","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" call","item_id":"rs_285397","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" get","item_id":"rs_285397","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_285397","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"weather","item_id":"rs_285397","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" and","item_id":"rs_285397","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" get","item_id":"rs_285397","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_285397","output_index":0,"sequence_number":11,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"time","item_id":"rs_285397","output_index":0,"sequence_number":12,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" together","item_id":"rs_285397","output_index":0,"sequence_number":13,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_285397","output_index":0,"sequence_number":14,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_285397","output_index":0,"sequence_number":15,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_285397","output_index":0,"sequence_number":16,"summary_index":0,"text":"I should call get_weather and get_time together.\n","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I should call get_weather and get_time together.\n","id":"rs_285397","summary":[{"text":"I should call get_weather and get_time together.\n","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":17,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_06qi33x5","id":"fc_9584_0","name":"get_weather","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":18,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":\"Paris\"}","item_id":"fc_9584_0","output_index":1,"sequence_number":19,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\":\"Paris\"}","item_id":"fc_9584_0","output_index":1,"sequence_number":20,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":\"Paris\"}","call_id":"call_06qi33x5","id":"fc_9584_0","name":"get_weather","status":"completed","type":"function_call"},"output_index":1,"sequence_number":21,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_dupokzpf","id":"fc_249276_0","name":"get_time","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":22,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":\"Lima\"}","item_id":"fc_249276_0","output_index":1,"sequence_number":23,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\":\"Lima\"}","item_id":"fc_249276_0","output_index":1,"sequence_number":24,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":\"Lima\"}","call_id":"call_dupokzpf","id":"fc_249276_0","name":"get_time","status":"completed","type":"function_call"},"output_index":1,"sequence_number":25,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798285081,"created_at":1798285081,"error":null,"frequency_penalty":0,"id":"resp_301169","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I should call get_weather and get_time together.\n","id":"rs_285397","summary":[{"text":"I should call get_weather and get_time together.\n","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_06qi33x5","id":"fc_9584_0","name":"get_weather","status":"completed","type":"function_call"},{"arguments":"{\"city\":\"Lima\"}","call_id":"call_dupokzpf","id":"fc_249276_0","name":"get_time","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the local time in a city","name":"get_time","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":468,"input_tokens_details":{"cached_tokens":0},"output_tokens":82,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":550}},"sequence_number":26,"type":"response.completed"}

    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: true
      ending: complete
      chunks: [1098, 1106, 174, 190, 196, 194, 193, 190, 196, 193, 194, 191, 194, 199, 191, 192, 237, 329, 251, 194, 196,
        267, 250, 195, 197, 265, 1745]
      times: [2.0085, 2.0086, 2.0087, 2.0087, 2.1921, 2.3619, 2.5448, 2.7164, 2.8916, 3.0643, 3.2414, 3.418, 3.6164, 3.8545,
        4.0919, 4.3179, 9.4102, 9.4103, 9.4104, 9.4105, 9.4105, 9.4105, 17.7671, 17.7672, 17.7673, 17.7685, 19.8125]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"resp_838807","object":"response","created_at":1798285105,"completed_at":1798285105,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_838807","type":"reasoning","summary":[{"type":"summary_text","text":"I should call get_weather and get_time together.\n"}],"encrypted_content":"I should call get_weather and get_time together.\n"},{"id":"fc_resp_838807_0","type":"function_call","status":"completed","call_id":"call_v2ke52er","name":"get_weather","arguments":"{\"city\":\"Paris\"}"},{"id":"fc_resp_838807_1","type":"function_call","status":"completed","call_id":"call_ttk2d8mi","name":"get_time","arguments":"{\"city\":\"Lima\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather for a city","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"get_time","description":"Get the local time in a city","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":468,"output_tokens":82,"total_tokens":550,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":128,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 1
      streamed: false
      ending: complete
      chunks: [1667]
      times: [23.3015]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"encrypted_content":"I should call get_weather and get_time together.\n","id":"rs_285397","summary":[{"text":"I should call get_weather and get_time together.\n","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_06qi33x5","id":"fc_9584_0","name":"get_weather","type":"function_call"},{"arguments":"{\"city\":\"Lima\"}","call_id":"call_dupokzpf","id":"fc_249276_0","name":"get_time","type":"function_call"},{"type":"function_call_output","call_id":"call_06qi33x5","output":"{\"temp_c\": 18}"},{"type":"function_call_output","call_id":"call_dupokzpf","output":"{\"time\": \"07:30\"}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798285110,"error":null,"frequency_penalty":0,"id":"resp_918197","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the local time in a city","name":"get_time","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798285110,"error":null,"frequency_penalty":0,"id":"resp_918197","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the local time in a city","name":"get_time","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_244900","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_244900","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" have","item_id":"rs_244900","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_244900","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" result","item_id":"rs_244900","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_244900","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_244900","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_244900","output_index":0,"sequence_number":9,"summary_index":0,"text":"I have the result.\n","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I have the result.\n","id":"rs_244900","summary":[{"text":"I have the result.\n","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_744700","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":11,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_744700","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":12,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"It","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":":","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"0","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Lima","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_744700","logprobs":[],"output_index":1,"sequence_number":24,"text":"It is 07:30 in Lima.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_744700","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"It is 07:30 in Lima.","type":"output_text"},"sequence_number":25,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"It is 07:30 in Lima.","type":"output_text"}],"id":"msg_744700","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":26,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798285120,"created_at":1798285120,"error":null,"frequency_penalty":0,"id":"resp_918197","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I have the result.\n","id":"rs_244900","summary":[{"text":"I have the result.\n","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"It is 07:30 in Lima.","type":"output_text"}],"id":"msg_744700","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Get the local time in a city","name":"get_time","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":598,"input_tokens_details":{"cached_tokens":0},"output_tokens":23,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":621}},"sequence_number":27,"type":"response.completed"}

    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: true
      ending: complete
      chunks: [1098, 1106, 174, 190, 194, 193, 196, 190, 191, 206, 269, 216, 231, 185, 186, 184, 184, 184, 184, 184, 184,
        186, 188, 184, 200, 249, 295, 1570]
      times: [5.2036, 5.2037, 5.2037, 5.2038, 5.5097, 5.8219, 6.0924, 6.3586, 6.6347, 8.3012, 8.3014, 8.3015, 8.3016, 8.3017,
        8.5853, 8.8599, 9.0808, 9.3036, 13.6169, 13.8982, 14.1743, 14.4479, 14.7412, 15.0096, 15.2286, 15.2293, 15.2293, 15.2294]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"encrypted_content":"I should call get_weather and get_time together.\n","id":"rs_285397","summary":[{"text":"I should call get_weather and get_time together.\n","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_06qi33x5","id":"fc_9584_0","name":"get_weather","type":"function_call"},{"arguments":"{\"city\":\"Lima\"}","call_id":"call_dupokzpf","id":"fc_249276_0","name":"get_time","type":"function_call"},{"type":"function_call_output","call_id":"call_06qi33x5","output":"{\"temp_c\": 18}"},{"type":"function_call_output","call_id":"call_dupokzpf","output":"{\"time\": \"07:30\"}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"resp_570384","object":"response","created_at":1798285128,"completed_at":1798285128,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_570384","type":"reasoning","summary":[{"type":"summary_text","text":"I have the result.\n"}],"encrypted_content":"I have the result.\n"},{"id":"msg_225862","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 07:30 in Lima.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather for a city","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"get_time","description":"Get the local time in a city","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":598,"output_tokens":23,"total_tokens":621,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":128,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
      about:
        server: Ollama
        version: 0.24.0
        date: '2026-12-26'
        url: http://127.0.0.1:18434/v1
        note: The server, its parsers and its frames are real. The model is SmolLM2-360M-Instruct with a few-shot template,
          so its reasoning is imitation.
      turn: 2
      streamed: false
      ending: complete
      chunks: [1480]
      times: [7.9641]
version: 1
