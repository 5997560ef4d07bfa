interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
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
        data: {"type":"response.created","response":{"id":"resp_M0rpo6mu7upewUHXeeQeiZqokBJ5AvZc","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_M0rpo6mu7upewUHXeeQeiZqokBJ5AvZc","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"weather","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" and","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"time","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","name":"get_time","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather and get_time.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","name":"get_time"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_M0rpo6mu7upewUHXeeQeiZqokBJ5AvZc","object":"response","created_at":1798284699,"status":"completed","model":"smol","output":[{"id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather and get_time.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","name":"get_time"}],"usage":{"input_tokens":498,"output_tokens":81,"total_tokens":579,"input_tokens_details":{"cached_tokens":466}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [695, 151, 149, 148, 145, 151, 148, 148, 145, 148, 145, 146, 381, 164, 166, 165, 165, 167, 164, 163, 378, 164,
        166, 165, 165, 163, 165, 164, 163, 1550]
      times: [2.6013, 4.3568, 4.6373, 4.9415, 5.2095, 5.4926, 5.7814, 6.0576, 6.3337, 6.6518, 6.9695, 7.3014, 14.3293, 15.3856,
        15.5772, 15.7731, 15.9722, 16.2081, 16.4432, 16.6855, 23.275, 24.4336, 24.7374, 24.9908, 25.3663, 25.6424, 25.9218,
        26.2134, 26.5099, 28.3977]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284728,"created_at":1798284728,"id":"resp_qe8KoY0XdVjklUcXCSqV8wehjLK431mW","model":"smol","object":"response","output":[{"id":"rs_pqfHJ9jrElPFx7XDgBFBExY8KWizb8GK","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather and get_time.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_wpBNehWn7TV43MNtPeUYGZU9VUWYJ7kH","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_rRbmD1YLChsxv9zbsTe0lmvyyrVEwGUm","name":"get_time"}],"status":"completed","usage":{"input_tokens":498,"output_tokens":81,"total_tokens":579,"input_tokens_details":{"cached_tokens":497}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [783]
      times: [29.6946]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather and get_time.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Paris\"}","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","name":"get_weather"},{"type":"function_call","arguments":"{\"city\": \"Lima\"}","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","name":"get_time"},{"type":"function_call_output","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","output":"{\"temp_c\": 18}"},{"type":"function_call_output","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","output":"{\"time\": \"07:30\"}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_70A7pZwglmOA9x97NymIhHKcll87hQ3Q","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_70A7pZwglmOA9x97NymIhHKcll87hQ3Q","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" have","item_id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" result","item_id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"It"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" degrees"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" Celsius"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" at"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"0"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","text":"It is 18 degrees Celsius in Paris at 07:30."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It is 18 degrees Celsius in Paris at 07:30."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It is 18 degrees Celsius in Paris at 07:30."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_70A7pZwglmOA9x97NymIhHKcll87hQ3Q","object":"response","created_at":1798284744,"status":"completed","model":"smol","output":[{"id":"rs_QgE7JRGMeNx5Wfj3c4FmhpIryL5fPU89","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_1xDnLcYjG8xBXeZIgy5icqxI1GDcvVIK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It is 18 degrees Celsius in Paris at 07:30."}],"role":"assistant"}],"usage":{"input_tokens":640,"output_tokens":29,"total_tokens":669,"input_tokens_details":{"cached_tokens":546}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [695, 149, 148, 151, 145, 146, 515, 142, 140, 140, 140, 147, 147, 142, 145, 142, 140, 140, 140, 140, 140, 140,
        140, 1693]
      times: [5.0001, 5.3228, 5.6147, 5.9259, 6.2348, 6.6108, 10.4592, 10.7671, 11.1038, 11.4267, 11.7675, 12.0948, 12.4269,
        12.7308, 13.0188, 13.3077, 13.5946, 13.8754, 14.2295, 14.5117, 14.8, 15.1038, 15.4332, 15.7547]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."},{"id":"rs_XdzBVOdeGaqgBouvVSiynprUVS2aEwQT","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather and get_time.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"function_call","arguments":"{\"city\": \"Paris\"}","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","name":"get_weather"},{"type":"function_call","arguments":"{\"city\": \"Lima\"}","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","name":"get_time"},{"type":"function_call_output","call_id":"fc_Cx7AUfF1M6OkLJHKLmYq9dtBtRpeiMG7","output":"{\"temp_c\": 18}"},{"type":"function_call_output","call_id":"fc_gGkXySVBRfvRGkRLcLLyfRp2rG7dEMIC","output":"{\"time\": \"07:30\"}"}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","strict":false,"name":"get_time","description":"Get the local time in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284750,"created_at":1798284750,"id":"resp_dJdE9wScPHRG7o8VeifIqriB4c90CDKy","model":"smol","object":"response","output":[{"id":"rs_GbaFImxoY2RprT4IewQ31Wz9sqEB7jvz","summary":[],"type":"reasoning","content":[{"text":"I have the result.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It is 18 degrees Celsius in Paris at 07:30."}],"id":"msg_V6UoL72KKy7HmJXojQyKdevDqNlhflCy","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":640,"output_tokens":29,"total_tokens":669,"input_tokens_details":{"cached_tokens":639}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: parallel-tool-calls
      fingerprint: 2367ff78730e302e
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
      chunks: [686]
      times: [5.7097]
version: 1
