title: The completion's id changes from frame to frame, and it is still one message
source: pydantic/pydantic-ai tests/models/cassettes/test_groq/test_groq_model_web_search_tool_stream.yaml
providers: [generic]
breaks: [wire.id-stable]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is
      - chunk:
          id: chatcmpl-another
          object: chat.completion.chunk
          created: 1
          model: simulated
          choices: [{index: 0, delta: {content: " Paris."}}]
    reply: {text: It is Paris.}
