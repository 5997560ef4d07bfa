# These servers answer 200 to an echo in the wrong field, and drop it.
title: The echo goes in the field that reaches the prompt
faults: [echo-silently-ignored]
source: https://github.com/vllm-project/vllm/issues/38488
providers: [vllm, ollama, llamacpp, sglang]
simulated_only: true
history:
  - user: What is the capital of France?
  - assistant: {reasoning: "France → Paris.\n", text: Paris.}
    saved_as: reasoning_content
turns:
  - user: And of Spain?
    reply: {text: Madrid.}
