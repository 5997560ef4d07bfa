title: Think tags inside the answer belong to the answer
faults: [think-literal-eaten]
source: https://github.com/QwenLM/qwen-code/pull/11188
providers: [minimax]
simulated_only: true
turns:
  - user: How do I mark a think section?
    reply:
      reasoning: They want the tags.
      text: Type <think> to open it and </think> to close it.
