title: The token cap falls inside a think section, which is still reasoning
faults: [think-unclosed]
source: https://github.com/bytedance/deer-flow/pull/3218
providers: [minimax, vllm]
breaks: [wire.think-tags]
turns:
  - user: What is the capital of France?
    frames:
      - content: <think>France →
      - content: " let me see"
    reply: {reasoning: France → let me see, finish_reason: length}
