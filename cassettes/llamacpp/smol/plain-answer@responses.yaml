interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the capital of France?"}],"stream":true,"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_CcApv4uvTJA3kAiigotSaNF7l3yQMI6V","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_CcApv4uvTJA3kAiigotSaNF7l3yQMI6V","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"I","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" need","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" to","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" recall","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" the","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" capital","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" of","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" France","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":".","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"\n","item_id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","delta":" answer"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","delta":" Paris"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","delta":"."}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR","summary":[],"type":"reasoning","content":[{"text":"I need to recall the capital of France.\n","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","text":"The answer is Paris."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_CcApv4uvTJA3kAiigotSaNF7l3yQMI6V","object":"response","created_at":1798284266,"status":"completed","model":"smol","output":[{"id":"rs_PpQiWrcHpeex6V2Nykb6Q3aycxLXvLfR","summary":[],"type":"reasoning","content":[{"text":"I need to recall the capital of France.\n","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_NZ4EbHMNzVzHcuLaw8kYxvJKjdD7VJxe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}],"role":"assistant"}],"usage":{"input_tokens":118,"output_tokens":21,"total_tokens":139,"input_tokens_details":{"cached_tokens":117}}}}

    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      times: [17.1481, 17.8766, 18.6206, 19.3652, 20.1085, 20.8448, 21.5644, 22.2565, 22.9592, 23.6613, 27.8162, 28.4926,
        29.171, 29.8923, 30.6445, 31.3916]
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"max_output_tokens":128,"temperature":0,"input":[{"type":"message","role":"user","content":"What is the capital of France?"}],"model":"smol"}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: |-
        {"completed_at":1798284285,"created_at":1798284285,"id":"resp_xtf3axhVt7TlSX7ehgjqzjZuf5nMdY5t","model":"smol","object":"response","output":[{"id":"rs_IFSxQjvQZncODS2dAXPtBCexrPjvx45f","summary":[],"type":"reasoning","content":[{"text":"I need to recall the capital of France.\n","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is Paris."}],"id":"msg_MIRVJY4SQUV4hOJUYZ0CO8jXPghD2qY2","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":118,"output_tokens":21,"total_tokens":139,"input_tokens_details":{"cached_tokens":117}}}
    conformance:
      format: 1
      provider: llamacpp
      protocol: responses
      model: smol
      scenario: plain-answer
      fingerprint: bc7589a007e19e41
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
      times: [18.9604]
version: 1
