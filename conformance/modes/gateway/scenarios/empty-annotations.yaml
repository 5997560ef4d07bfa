title: An empty list of annotations, as OpenAI sends it, becomes no block
turns:
  - user: What is the capital of France?
    frames:
      - {role: assistant, content: "", annotations: [], refusal: null}
      - {content: Paris., annotations: []}
      - {finish_reason: stop}
    body:
      id: chatcmpl-1
      object: chat.completion
      created: 1767225600
      model: simulated
      choices: [{index: 0, finish_reason: stop, message: {role: assistant, content: Paris., annotations: [], refusal: null}}]
      usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}
    reply: {text: Paris.}
