title: Reasoning saved as reasoning_content does not go to a provider that refuses that field
faults: [echo-rejected]
source: https://github.com/QwenLM/qwen-code/issues/11045
providers: [cerebras, groq]
simulated_only: true
history:
  - user: What is the capital of France?
  - assistant: {reasoning: "France → Paris.\n", text: Paris.}
    saved_as: reasoning_content
turns:
  - user: And of Spain?
    reply: {text: Madrid.}
