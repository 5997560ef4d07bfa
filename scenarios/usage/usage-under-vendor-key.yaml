title: The counts arrive only under a vendor's key
source: pydantic/pydantic-ai tests/models/cassettes/test_groq/test_groq_model_web_search_tool_stream.yaml
providers: [groq]
breaks: [wire.usage-place]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - chunk:
          id: chatcmpl-simulated
          object: chat.completion.chunk
          created: 1
          model: simulated
          choices: [{index: 0, delta: {}, finish_reason: stop}]
          x_groq: {usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}}
    reply: {text: Paris., usage: {input: 12, output: 2}}
