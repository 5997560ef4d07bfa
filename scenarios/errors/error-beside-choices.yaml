title: An error beside a choice that ends in `error` raises
faults: [error-beside-choices]
source: https://github.com/damianvtran/local-operator/pull/223
providers: [generic, openrouter]
breaks: [wire.error-frame]
turns:
  - user: What is the capital of France?
    frames:
      - content: The capital of
      - chunk:
          id: chatcmpl-simulated
          object: chat.completion.chunk
          created: 1
          model: simulated
          error: {code: 502, message: The upstream hung up.}
          choices: [{index: 0, delta: {content: ""}, finish_reason: error}]
    reply: {error: The upstream hung up.}
    raises: must
