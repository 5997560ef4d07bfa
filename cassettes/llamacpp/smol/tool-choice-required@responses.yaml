interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the capital of France?"}],"tools":[{"type":"function","strict":false,"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}],"tool_choice":"required","stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_mg65yAWKG4blfDphyDsMWrfyPkjYS2b9","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_mg65yAWKG4blfDphyDsMWrfyPkjYS2b9","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"capital","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn","name":"search","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"q","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e","summary":[],"type":"reasoning","content":[{"text":"I should call get_capital.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"q\": \"Paris\"}","call_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn","name":"search"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_mg65yAWKG4blfDphyDsMWrfyPkjYS2b9","object":"response","created_at":1798284657,"status":"completed","model":"smol","output":[{"id":"rs_vlnV2aRB6AhefXGZDwcDhQ0nkMMPf02e","summary":[],"type":"reasoning","content":[{"text":"I should call get_capital.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"q\": \"Paris\"}","call_id":"fc_9hH7CnhTI9a16DBth1kqSASPRoVj4sSn","name":"search"}],"usage":{"input_tokens":411,"output_tokens":44,"total_tokens":455,"input_tokens_details":{"cached_tokens":410}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: tool-choice-required
      fingerprint: d4141c13522fd7da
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
      chunks: [695, 151, 149, 148, 145, 151, 145, 146, 376, 164, 163, 165, 165, 167, 164, 163, 1130]
      times: [0.577, 0.8997, 1.1996, 1.503, 1.8207, 2.0475, 2.265, 2.4877, 8.3381, 9.6535, 10.0013, 10.3135, 10.6406, 10.9407,
        11.2483, 11.5566, 13.6159]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the capital of France?"}],"tools":[{"type":"function","strict":false,"name":"search","description":"Search the web","parameters":{"type":"object","properties":{"q":{"type":"string"}},"required":["q"]}}],"tool_choice":"required","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284670,"created_at":1798284670,"id":"resp_hGoDDnz1JT2mCIX6Tmi6ddiVSRnF83Jj","model":"smol","object":"response","output":[{"id":"rs_87nOWcRfLJx0g7833AL5vpv0OaS5a6YK","summary":[],"type":"reasoning","content":[{"text":"I should call get_capital.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"q\": \"Paris\"}","call_id":"fc_UnCZa4OAfIrtSvxO5KVLW29XZCfr7S87","name":"search"}],"status":"completed","usage":{"input_tokens":411,"output_tokens":44,"total_tokens":455,"input_tokens_details":{"cached_tokens":410}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: tool-choice-required
      fingerprint: d4141c13522fd7da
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
      chunks: [615]
      times: [13.0449]
version: 1
