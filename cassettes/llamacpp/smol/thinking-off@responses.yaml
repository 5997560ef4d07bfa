interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is 12 + 9?"}],"stream":true,"chat_template_kwargs":{"enable_thinking":false},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_IgRutky0Y2EDG53nS9O51u39elNfEgY0","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_IgRutky0Y2EDG53nS9O51u39elNfEgY0","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":" +"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":" ="}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","text":"12 + 9 = 21."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"12 + 9 = 21."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"12 + 9 = 21."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_IgRutky0Y2EDG53nS9O51u39elNfEgY0","object":"response","created_at":1798284769,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_vV4CmgBFu4oFF5IBeEQiGrDYpDG48ypK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"12 + 9 = 21."}],"role":"assistant"}],"usage":{"input_tokens":125,"output_tokens":11,"total_tokens":136,"input_tokens_details":{"cached_tokens":101}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [842, 140, 141, 140, 140, 141, 140, 140, 140, 140, 1149]
      times: [1.0642, 1.1875, 1.3114, 1.4067, 1.5215, 1.6194, 1.73, 1.8443, 1.9554, 2.0556, 2.1614]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is 12 + 9?"}],"chat_template_kwargs":{"enable_thinking":false},"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284770,"created_at":1798284770,"id":"resp_LcUmzg4NOktrnS3OYuQ1ByBL47j7f13S","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"12 + 9 = 21."}],"id":"msg_oWu7sKsbUK3FsyBqGoehSAqzslVI3iJ6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":125,"output_tokens":11,"total_tokens":136,"input_tokens_details":{"cached_tokens":124}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: thinking-off
      fingerprint: 438ee18e11373099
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
      chunks: [466]
      times: [1.3426]
version: 1
