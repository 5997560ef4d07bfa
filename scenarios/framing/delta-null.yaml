title: A content filter's frame has a choice and no delta
faults: [delta-null]
source: https://github.com/openai/openai-python/issues/1677
providers: [generic, azure]
breaks: [wire.delta]
turns:
  - user: What is the capital of France?
    frames:
      - content: It is
      - chunk:
          id: chatcmpl-simulated
          object: chat.completion.chunk
          created: 1
          model: simulated
          choices: [{index: 0, finish_reason: null, content_filter_results: {}}]
      - content: " Paris."
    reply: {text: It is Paris.}
