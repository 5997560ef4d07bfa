title: The completion is wrapped in another object
faults: [response-wrapped]
source: https://github.com/cline/cline/issues/13348
providers: [generic]
breaks: [wire.choices]
turns:
  - user: What is the capital of France?
    body:
      success: true
      data:
        id: chatcmpl-1
        object: chat.completion
        created: 1
        model: simulated
        choices: [{index: 0, message: {role: assistant, content: Paris.}, finish_reason: stop}]
        usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}
    reply: {text: Paris., usage: {input: 12, output: 2}}
    raises: may
