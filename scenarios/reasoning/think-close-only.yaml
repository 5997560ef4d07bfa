title: The prompt opened the think section, so only the closing tag arrives
faults: [think-close-only]
source: https://github.com/QwenLM/qwen-code/pull/6033
providers: [vllm-no-parser]
simulated_only: true
turns:
  - user: What is the capital of France?
    reply: {reasoning: France → Paris., text: It is Paris.}
