interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"text":{"format":{"type":"json_object"}},"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_V0FCbge0OQeAvapEmWIgnmKpiCacohoy","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_V0FCbge0OQeAvapEmWIgnmKpiCacohoy","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" need","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" to","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" recall","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" capital","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" of","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" France","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","delta":" answer"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","delta":" Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg","summary":[],"type":"reasoning","content":[{"text":"I need to recall the capital of France.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","text":"The answer is Paris."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_V0FCbge0OQeAvapEmWIgnmKpiCacohoy","object":"response","created_at":1798284671,"status":"completed","model":"smol","output":[{"id":"rs_C99V1fobqS8XQsRFIk7c9hZdd42ts5Wg","summary":[],"type":"reasoning","content":[{"text":"I need to recall the capital of France.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_AJ8vv9cY1lEYfgGXt8JxziHZ2xHutXpR","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}],"role":"assistant"}],"usage":{"input_tokens":129,"output_tokens":21,"total_tokens":150,"input_tokens_details":{"cached_tokens":108}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [695, 149, 147, 151, 148, 152, 147, 151, 145, 146, 516, 146, 142, 145, 140, 1643]
      times: [1.5453, 1.8161, 2.141, 2.3901, 2.6538, 2.9336, 3.2297, 3.5625, 3.9156, 4.3179, 5.9401, 6.2407, 6.5138, 6.8073,
        7.1236, 7.4483]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the capital of France? Answer as a JSON object with the key \"capital\"."}],"text":{"format":{"type":"json_object"}},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284681,"created_at":1798284681,"id":"resp_f8QNNNYLe4700ysrcKtZLc8tes5s71qk","model":"smol","object":"response","output":[{"id":"rs_Jutelrhp7Fv1igP8BojkZ0BLd560Yapx","summary":[],"type":"reasoning","content":[{"text":"I need to recall the capital of France.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}],"id":"msg_APXAaHrvVjBcxF9Dlv7Yo7tFxECMFbKq","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":129,"output_tokens":21,"total_tokens":150,"input_tokens_details":{"cached_tokens":128}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: json-mode
      fingerprint: 88641f09dcaee786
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
      chunks: [684]
      times: [9.9154]
version: 1
