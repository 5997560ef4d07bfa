interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-Dk0awkg29pH8WWxk4TXYmDyCMeyI3dgu","type":"message","role":"assistant","content":[],"model":"smol","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":405,"input_tokens":19,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"I"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" should"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" call"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" get"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"_"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"weather"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"\n"}}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"nHBKfztYPDCkMDJDBk4WZjHuNAtRLycr","name":"get_weather"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"Paris"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":""}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":44}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: llamacpp
      protocol: messages
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [543, 130, 128, 127, 124, 130, 124, 125, 302, 131, 133, 132, 132, 134, 131, 130, 460]
      times: [2.2142, 2.4493, 2.6761, 2.9132, 3.1515, 3.382, 3.6157, 3.8612, 8.8943, 9.664, 9.8521, 10.0401, 10.2383, 10.4276,
        10.617, 10.8117, 16.0687]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"id":"chatcmpl-Rijv7PqWqnmEzXdNECegrtOC4cMxdoYq","type":"message","role":"assistant","content":[{"type":"thinking","thinking":"I should call get_weather.\n","signature":""},{"type":"tool_use","id":"66P4ZeJJZq8AwhxDOXIq71FZnULLH2s8","name":"get_weather","input":{"city":"Paris"}}],"model":"smol","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":423,"input_tokens":1,"output_tokens":44}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: messages
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [418]
      times: [23.858]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":[{"type":"thinking","thinking":"I should call get_weather.\n","signature":""},{"type":"tool_use","id":"nHBKfztYPDCkMDJDBk4WZjHuNAtRLycr","name":"get_weather","input":{"city":"Paris"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"nHBKfztYPDCkMDJDBk4WZjHuNAtRLycr","content":"{\"temp_c\": 18}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"id":"chatcmpl-WvZs4mMp54bTT2yiKySZSgxrR22q8pEj","type":"message","role":"assistant","content":[{"type":"thinking","thinking":"I have the result.\n","signature":""},{"type":"text","text":"Paris is currently 18 degrees Celsius."}],"model":"smol","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":467,"input_tokens":36,"output_tokens":21}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: messages
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [369]
      times: [12.4786]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
    body: |-
      {"max_tokens":128,"temperature":0,"messages":[{"role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"role":"assistant","content":[{"type":"thinking","thinking":"I should call get_weather.\n","signature":""},{"type":"tool_use","id":"nHBKfztYPDCkMDJDBk4WZjHuNAtRLycr","name":"get_weather","input":{"city":"Paris"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"nHBKfztYPDCkMDJDBk4WZjHuNAtRLycr","content":"{\"temp_c\": 18}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather for a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-RUpW8XKysGP6SesiEdD5AFHLziZz4dHj","type":"message","role":"assistant","content":[],"model":"smol","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":502,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"I"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" have"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" the"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" result"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"\n"}}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"Paris"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" currently"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"1"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"8"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" degrees"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" Celsius"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":""}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":21}}

        event: message_stop
        data: {"type":"message_stop"}

    conformance:
      format: 1
      provider: llamacpp
      protocol: messages
      model: smol
      scenario: streaming-tool-call-then-continuation
      fingerprint: b228af350305cd01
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
      chunks: [542, 128, 127, 130, 124, 125, 237, 118, 125, 116, 116, 116, 123, 123, 116, 460]
      times: [0.4778, 0.821, 1.1504, 1.4545, 1.7678, 2.0824, 3.9254, 4.2547, 4.5824, 4.8806, 5.2394, 5.5495, 5.8824, 6.1933,
        6.494, 6.8038]
version: 1
...
