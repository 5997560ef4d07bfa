interactions:
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_simulated","type":"message","role":"assistant","model":"simulated","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":34,"cache_read_input_tokens":7,"output_tokens":1}}}

        event: ping
        data: {"type":"ping"}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":"","signature":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Oslo"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" →"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" its"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" weather."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"\n"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"sgNfTsFKs0dxzXaplop0K+27oBtSGwZxxSDWEBMp0pQ="}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_1_1","name":"get_weather","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \"Oslo\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":34,"cache_read_input_tokens":7,"output_tokens":24,"output_tokens_details":{"thinking_tokens":12}}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: generic
      protocol: messages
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
      chunks: [2245]
      times: [0.0167]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"msg_simulated","type":"message","role":"assistant","model":"simulated","content":[{"type":"thinking","thinking":"Oslo → its weather.\n","signature":"sgNfTsFKs0dxzXaplop0K+27oBtSGwZxxSDWEBMp0pQ="},{"type":"tool_use","id":"call_1_1","name":"get_weather","input":{"city":"Oslo"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":34,"cache_read_input_tokens":7,"output_tokens":24,"output_tokens_details":{"thinking_tokens":12}}}
    conformance:
      format: 1
      provider: generic
      protocol: messages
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
      chunks: [455]
      times: [0.0112]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."},{"role":"assistant","content":[{"type":"thinking","thinking":"Oslo → its weather.\n","signature":"sgNfTsFKs0dxzXaplop0K+27oBtSGwZxxSDWEBMp0pQ="},{"type":"tool_use","id":"call_1_1","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_1_1","content":"{\"temp_c\": -3}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_simulated","type":"message","role":"assistant","model":"simulated","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":68,"cache_read_input_tokens":14,"output_tokens":1}}}

        event: ping
        data: {"type":"ping"}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"It"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" −3"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" °C."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":68,"cache_read_input_tokens":14,"output_tokens":25}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: generic
      protocol: messages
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
      chunks: [1206]
      times: [0.0192]
- request:
    method: POST
    uri: http://127.0.0.1:34159/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":1024,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Oslo? Use the get_weather tool."},{"role":"assistant","content":[{"type":"thinking","thinking":"Oslo → its weather.\n","signature":"sgNfTsFKs0dxzXaplop0K+27oBtSGwZxxSDWEBMp0pQ="},{"type":"tool_use","id":"call_1_1","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_1_1","content":"{\"temp_c\": -3}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"chained"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |-
        {"id":"msg_simulated","type":"message","role":"assistant","model":"simulated","content":[{"type":"text","text":"It is −3 °C."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":68,"cache_read_input_tokens":14,"output_tokens":25}}
    conformance:
      format: 1
      provider: generic
      protocol: messages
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
      chunks: [253]
      times: [0.0214]
version: 1
