title: Think tags are cut in the middle
faults: [think-tag-split]
source: https://github.com/LibreChat-AI/agents/pull/40
providers: [minimax, vllm, llamacpp]
breaks: [wire.think-tags]
turns:
  - user: What is the capital of France?
    frames:
      - content: <th
      - content: ink>France → Paris.</
      - content: thi
      - content: nk>It is Paris.
    reply: {reasoning: France → Paris., text: It is Paris.}
