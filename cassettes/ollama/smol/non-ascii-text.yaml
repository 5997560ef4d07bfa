interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"max_tokens\":128,\"temperature\":0,\"messages\":[{\"role\":\"user\",\"content\":\"What is the capital of Japan
      (日本)? Write it in Japanese too, s'il vous plaît \U0001F642\"}],\"stream\":true,\"stream_options\":{\"include_usage\":true},\"model\":\"smol\"}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284225,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284225,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284226,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284226,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" write"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284226,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284227,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" name"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284227,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284227,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284228,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" country"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284228,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284228,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" Japanese"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284229,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284229,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284231,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284231,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284232,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284232,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Tokyo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284232,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284233,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798284233,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":137,"completion_tokens":24,"total_tokens":161}}

        data: [DONE]

    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [234, 238, 236, 239, 237, 238, 236, 237, 241, 236, 242, 234, 235, 221, 225, 221, 224, 219, 450]
      times: [2.1136, 2.549, 2.8241, 3.2007, 3.5312, 3.8541, 4.1806, 4.4996, 4.8294, 5.1683, 5.485, 5.8323, 6.1335, 8.1765,
        8.5723, 8.9085, 9.2448, 9.5752, 9.932]
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"max_tokens\":128,\"temperature\":0,\"messages\":[{\"role\":\"user\",\"content\":\"What is the capital of Japan
      (日本)? Write it in Japanese too, s'il vous plaît \U0001F642\"}],\"model\":\"smol\"}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-634","object":"chat.completion","created":1798284256,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The answer is Tokyo.","reasoning":"I need to write the name of the country in Japanese.\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":137,"completion_tokens":24,"total_tokens":161}}
    conformance:
      format: 1
      provider: ollama
      model: smol
      scenario: non-ascii-text
      fingerprint: 1020412bdb194757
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
      chunks: [370]
      times: [22.8511]
version: 1
