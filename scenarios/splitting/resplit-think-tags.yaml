title: Think tags give the same message however they are cut
faults: [think-tag-split]
source: https://github.com/LibreChat-AI/agents/pull/40
providers: [minimax, minimax-m3, vllm-no-parser]
resplit: true
turns:
  - user: Is 1 less than 2?
    reply:
      reasoning: 1 < 2, </thin ice> → yes.
      text: "Yes: 1 <th 2 <"
