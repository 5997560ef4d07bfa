title: Cache counts reach the application when a host of Chat Completions gives them Anthropic's names
source: https://github.com/langchain-ai/langchain-snowflake/issues/46
providers: [generic]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - finish_reason: stop
      - usage: &usage
          prompt_tokens: 4000
          completion_tokens: 2
          total_tokens: 4002
          cache_read_input_tokens: 3000
          cache_creation_input_tokens: 900
    body:
      id: chatcmpl-simulated
      object: chat.completion
      created: 1
      model: simulated
      choices: [{index: 0, message: {role: assistant, content: Paris.}, finish_reason: stop}]
      usage: *usage
    reply: {text: Paris., usage: {input: 4000, output: 2, cached: 3000, cache_write: 900}}
