title: The same reasoning arrives in two fields, and counts once
faults: [reasoning-both-fields]
source: https://github.com/MoonshotAI/kimi-code/issues/3928
providers: [generic, vllm]
turns:
  - user: What is the capital of France?
    frames:
      - {reasoning: "France →", reasoning_content: "France →"}
      - {reasoning: " Paris.\n", reasoning_content: " Paris.\n"}
      - content: Paris.
    reply: {reasoning: "France → Paris.\n", text: Paris.}
