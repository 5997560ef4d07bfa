interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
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
        data: {"type":"response.created","response":{"id":"resp_CzZemkCvSgcgAB3ulx7iNYht3symBG2L","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_CzZemkCvSgcgAB3ulx7iNYht3symBG2L","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"weather","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_CzZemkCvSgcgAB3ulx7iNYht3symBG2L","object":"response","created_at":1798284285,"status":"completed","model":"smol","output":[{"id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","name":"get_weather"}],"usage":{"input_tokens":424,"output_tokens":44,"total_tokens":468,"input_tokens_details":{"cached_tokens":405}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [695, 151, 149, 148, 145, 151, 145, 146, 381, 164, 166, 165, 165, 167, 164, 163, 1146]
      times: [4.0503, 17.1645, 17.8894, 18.6361, 19.3804, 20.1241, 20.8623, 21.5771, 37.9165, 40.3683, 40.9605, 41.6562, 42.3766,
        43.1405, 43.8401, 44.3932, 50.3925]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284314,"created_at":1798284314,"id":"resp_IiEnXrsGxfECkXDuWAXA8NuFVQEDzpP2","model":"smol","object":"response","output":[{"id":"rs_6BY3RX5ZpXwL7zERdmNbaHMCKGpgstsz","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_CLbgzvrpzqPMBxOatkw9sVxyiNcl3XYK","name":"get_weather"}],"status":"completed","usage":{"input_tokens":424,"output_tokens":44,"total_tokens":468,"input_tokens_details":{"cached_tokens":423}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [623]
      times: [29.838]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Paris\"}","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","name":"get_weather"},{"type":"function_call_output","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","output":"{\"temp_c\": 18}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284334,"created_at":1798284334,"id":"resp_so6bjYEhis8ggNLwYWN8yTb5DVHtWCna","model":"smol","object":"response","output":[{"id":"rs_qxAFzk7Q3tOA9ywCPuKmVEytstefzLjq","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris is currently 18 degrees Celsius."}],"id":"msg_AyMYMbP7i6kGy0L6FN6VBE7mNHkBk17l","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":503,"output_tokens":21,"total_tokens":524,"input_tokens_details":{"cached_tokens":467}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [681]
      times: [19.7431]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."},{"id":"rs_DJHOLUi5VaZKKDY1L6CIcTO63GlBHZ8f","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Paris\"}","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","name":"get_weather"},{"type":"function_call_output","call_id":"fc_rosziJI83BZhPNvGXyasJTqTqZrfngsJ","output":"{\"temp_c\": 18}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_gSXHCgNe1DE49PXkX63f5ahyfSxQMWaf","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_gSXHCgNe1DE49PXkX63f5ahyfSxQMWaf","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" have","item_id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" result","item_id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":"Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":" currently"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":" degrees"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":" Celsius"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","text":"Paris is currently 18 degrees Celsius."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris is currently 18 degrees Celsius."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris is currently 18 degrees Celsius."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_gSXHCgNe1DE49PXkX63f5ahyfSxQMWaf","object":"response","created_at":1798284344,"status":"completed","model":"smol","output":[{"id":"rs_dv84ZUBW6jhvyPHG4fxmHZZcBvoSW0sf","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_SpT9TdNbDxZ5wxtG3r0guNr62VdWsIdk","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris is currently 18 degrees Celsius."}],"role":"assistant"}],"usage":{"input_tokens":503,"output_tokens":21,"total_tokens":524,"input_tokens_details":{"cached_tokens":502}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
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
      chunks: [695, 149, 148, 151, 145, 146, 518, 142, 149, 140, 140, 140, 147, 147, 140, 1673]
      times: [0.9772, 1.9085, 2.3121, 3.1162, 3.7305, 4.4601, 7.5774, 7.8948, 8.2072, 8.532, 8.8441, 9.1868, 9.492, 9.7431,
        9.8954, 10.0545]
version: 1
...
