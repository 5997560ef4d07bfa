interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_T8PsY0VORwxMmzlL7PWuwqpOHcwI1o7M","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_T8PsY0VORwxMmzlL7PWuwqpOHcwI1o7M","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" should","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" call","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" get","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"_","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"weather","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"<"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"tool"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"call"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":">"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"{\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"name"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"get"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"arguments"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":" {\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"city"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"}}"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"</"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"tool"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"_"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":"call"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","delta":">"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_T8PsY0VORwxMmzlL7PWuwqpOHcwI1o7M","object":"response","created_at":1798284658,"status":"completed","model":"smol","output":[{"id":"rs_lBTpkDUzGf9hzVgexaN51YZW9U2P1011","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_4IBGuJduYreHapZnrhj4SVc6GWZiwYR8","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":424,"output_tokens":44,"total_tokens":468,"input_tokens_details":{"cached_tokens":423}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: tool-choice-none
      fingerprint: ed6b0ad3c2510f7e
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
      chunks: [695, 151, 149, 148, 145, 151, 145, 146, 514, 143, 140, 143, 140, 141, 142, 143, 142, 142, 142, 140, 146, 142,
        142, 148, 142, 143, 143, 142, 142, 144, 141, 141, 141, 141, 143, 140, 143, 140, 1905]
      times: [0.586, 0.8852, 1.1903, 1.5093, 1.733, 1.951, 2.1752, 2.3996, 4.205, 4.5124, 4.802, 5.069, 5.3638, 5.6331, 5.9537,
        6.2931, 6.597, 6.8933, 7.3413, 7.689, 8.0249, 8.345, 8.672, 9.0094, 9.341, 9.6871, 10.009, 10.3265, 10.633, 10.9348,
        11.245, 11.5439, 11.8556, 12.153, 12.4651, 12.7629, 13.049, 13.3009, 13.5841]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the weather in Paris? Use the get_weather tool."}],"tools":[{"type":"function","strict":false,"name":"get_weather","description":"Get the current weather for a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284671,"created_at":1798284671,"id":"resp_gWEo0nKcXWOOpEehF3noIVUUMx6yubNu","model":"smol","object":"response","output":[{"id":"rs_cA3Xq32yuXIp73Tqp1KFSRuHJ6DSKNer","summary":[],"type":"reasoning","content":[{"text":"I should call get_weather.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Paris\"}}\n</tool_call>"}],"id":"msg_ZBWM91wpb1pocZMBVwII5Oc9CvR0sE5g","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":424,"output_tokens":44,"total_tokens":468,"input_tokens_details":{"cached_tokens":423}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: tool-choice-none
      fingerprint: ed6b0ad3c2510f7e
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
      chunks: [743]
      times: [13.1279]
version: 1
