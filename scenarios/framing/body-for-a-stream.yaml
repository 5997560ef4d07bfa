title: A streamed request gets one JSON body, which is not an empty answer
providers: [generic]
breaks: [wire.stream-form]
turns:
  - user: What is the capital of France?
    stream: true
    body:
      id: chatcmpl-1
      object: chat.completion
      created: 1
      model: simulated
      choices: [{index: 0, message: {role: assistant, content: Paris.}, finish_reason: stop}]
      usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}
    reply: {text: Paris., usage: {input: 12, output: 2}}
    raises: may
