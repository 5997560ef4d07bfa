title: Each of two candidates keeps its text and its finish reason
turns:
  - user: Name a city.
    params: {n: 2}
    frames:
      - chunk: &chunk
          {id: chatcmpl-two, object: chat.completion.chunk, created: 1, model: simulated,
           choices: [{index: 0, delta: {role: assistant, content: Paris}, finish_reason: null}]}
      - chunk: {<<: *chunk, choices: [{index: 1, delta: {role: assistant, content: Lima}, finish_reason: null}]}
      - chunk: {<<: *chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
      - chunk: {<<: *chunk, choices: [{index: 1, delta: {}, finish_reason: stop}]}
    body:
      id: chatcmpl-two
      object: chat.completion
      created: 1
      model: simulated
      choices:
        - {index: 0, message: {role: assistant, content: Paris}, finish_reason: stop}
        - {index: 1, message: {role: assistant, content: Lima}, finish_reason: stop}
      usage: {prompt_tokens: 12, completion_tokens: 4, total_tokens: 16}
    reply: {text: Paris}
