interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798284411,"error":null,"frequency_penalty":0,"id":"resp_826347","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798284411,"error":null,"frequency_penalty":0,"id":"resp_826347","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_164209","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_164209","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" should","item_id":"rs_164209","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" call","item_id":"rs_164209","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" get","item_id":"rs_164209","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"_","item_id":"rs_164209","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"weather","item_id":"rs_164209","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_164209","output_index":0,"sequence_number":9,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_164209","output_index":0,"sequence_number":10,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_164209","output_index":0,"sequence_number":11,"summary_index":0,"text":"I should call get_weather.\n","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I should call get_weather.\n","id":"rs_164209","summary":[{"text":"I should call get_weather.\n","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":12,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_ah4ka1h6","id":"fc_167312_0","name":"get_weather","status":"in_progress","type":"function_call"},"output_index":1,"sequence_number":13,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\":\"Paris\"}","item_id":"fc_167312_0","output_index":1,"sequence_number":14,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\":\"Paris\"}","item_id":"fc_167312_0","output_index":1,"sequence_number":15,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\":\"Paris\"}","call_id":"call_ah4ka1h6","id":"fc_167312_0","name":"get_weather","status":"completed","type":"function_call"},"output_index":1,"sequence_number":16,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798284436,"created_at":1798284436,"error":null,"frequency_penalty":0,"id":"resp_826347","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I should call get_weather.\n","id":"rs_164209","summary":[{"text":"I should call get_weather.\n","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_ah4ka1h6","id":"fc_167312_0","name":"get_weather","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":409,"input_tokens_details":{"cached_tokens":0},"output_tokens":44,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":453}},"sequence_number":17,"type":"response.completed"}

    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [909, 917, 174, 190, 196, 194, 193, 190, 196, 190, 192, 215, 285, 253, 196, 198, 269, 1371]
      times: [1.3415, 1.3476, 1.3477, 1.3479, 1.4698, 12.4532, 12.7774, 13.0902, 13.4019, 13.7148, 14.0229, 23.9196, 23.9198,
        23.9198, 23.9198, 23.9199, 23.9199, 26.0989]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"resp_945075","object":"response","created_at":1798284445,"completed_at":1798284445,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_945075","type":"reasoning","summary":[{"type":"summary_text","text":"I should call get_weather.\n"}],"encrypted_content":"I should call get_weather.\n"},{"id":"fc_resp_945075_0","type":"function_call","status":"completed","call_id":"call_jlvuv9ih","name":"get_weather","arguments":"{\"city\":\"Paris\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather for a city","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":409,"output_tokens":44,"total_tokens":453,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":128,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [1286]
      times: [8.8031]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"encrypted_content":"I should call get_weather.\n","id":"rs_164209","summary":[{"text":"I should call get_weather.\n","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_ah4ka1h6","id":"fc_167312_0","name":"get_weather","type":"function_call"},{"type":"function_call_output","call_id":"call_ah4ka1h6","output":"{\"temp_c\": 18}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"resp_136716","object":"response","created_at":1798284452,"completed_at":1798284452,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"rs_resp_136716","type":"reasoning","summary":[{"type":"summary_text","text":"I have the result.\n"}],"encrypted_content":"I have the result.\n"},{"id":"msg_225323","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is currently 18 degrees Celsius in Paris.","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Get the current weather for a city","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":488,"output_tokens":23,"total_tokens":511,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":128,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [1315]
      times: [7.681]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"encrypted_content":"I should call get_weather.\n","id":"rs_164209","summary":[{"text":"I should call get_weather.\n","type":"summary_text"}],"type":"reasoning"},{"arguments":"{\"city\":\"Paris\"}","call_id":"call_ah4ka1h6","id":"fc_167312_0","name":"get_weather","type":"function_call"},{"type":"function_call_output","call_id":"call_ah4ka1h6","output":"{\"temp_c\": 18}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798284453,"error":null,"frequency_penalty":0,"id":"resp_177387","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798284453,"error":null,"frequency_penalty":0,"id":"resp_177387","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"rs_997260","summary":[],"type":"reasoning"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"I","item_id":"rs_997260","output_index":0,"sequence_number":3,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" have","item_id":"rs_997260","output_index":0,"sequence_number":4,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" the","item_id":"rs_997260","output_index":0,"sequence_number":5,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":" result","item_id":"rs_997260","output_index":0,"sequence_number":6,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":".","item_id":"rs_997260","output_index":0,"sequence_number":7,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.delta
        data: {"delta":"\n","item_id":"rs_997260","output_index":0,"sequence_number":8,"summary_index":0,"type":"response.reasoning_summary_text.delta"}

        event: response.reasoning_summary_text.done
        data: {"item_id":"rs_997260","output_index":0,"sequence_number":9,"summary_index":0,"text":"I have the result.\n","type":"response.reasoning_summary_text.done"}

        event: response.output_item.done
        data: {"item":{"encrypted_content":"I have the result.\n","id":"rs_997260","summary":[{"text":"I have the result.\n","type":"summary_text"}],"type":"reasoning"},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_807992","role":"assistant","status":"in_progress","type":"message"},"output_index":1,"sequence_number":11,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_807992","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":12,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"It","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" currently","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" degrees","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Celsius","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Paris","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_807992","logprobs":[],"output_index":1,"sequence_number":24,"text":"It is currently 18 degrees Celsius in Paris.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_807992","output_index":1,"part":{"annotations":[],"logprobs":[],"text":"It is currently 18 degrees Celsius in Paris.","type":"output_text"},"sequence_number":25,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"It is currently 18 degrees Celsius in Paris.","type":"output_text"}],"id":"msg_807992","role":"assistant","status":"completed","type":"message"},"output_index":1,"sequence_number":26,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798284456,"created_at":1798284456,"error":null,"frequency_penalty":0,"id":"resp_177387","incomplete_details":null,"instructions":null,"max_output_tokens":128,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"encrypted_content":"I have the result.\n","id":"rs_997260","summary":[{"text":"I have the result.\n","type":"summary_text"}],"type":"reasoning"},{"content":[{"annotations":[],"logprobs":[],"text":"It is currently 18 degrees Celsius in Paris.","type":"output_text"}],"id":"msg_807992","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Get the current weather for a city","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":488,"input_tokens_details":{"cached_tokens":0},"output_tokens":23,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":511}},"sequence_number":27,"type":"response.completed"}

    conformance:
      format: 1
      provider: ollama
      protocol: responses
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [909, 917, 174, 190, 194, 193, 196, 190, 191, 206, 269, 216, 231, 185, 186, 193, 184, 184, 184, 191, 191, 186,
        189, 184, 224, 273, 319, 1405]
      times: [0.4154, 0.4156, 0.4157, 0.4158, 0.5544, 0.6963, 0.8313, 0.96, 1.0992, 1.9174, 1.9177, 1.918, 1.9183, 1.9185,
        2.0568, 2.1921, 2.3276, 2.4672, 2.5999, 2.7294, 2.8752, 3.0074, 3.1392, 3.2694, 3.4014, 3.4017, 3.4019, 3.4023]
version: 1
...
