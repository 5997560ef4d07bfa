title: The token cap goes out as max_tokens where the other field is refused
faults: [max-completion-tokens-rejected]
source: https://github.com/voideditor/void/issues/128
providers: [mistral]
simulated_only: true
turns:
  - user: What is the capital of France?
    max_tokens: 64
    reply: {text: Paris.}
