title: Each frame holds all the reasoning so far
faults: [reasoning-cumulative]
source: https://github.com/can1357/oh-my-pi/pull/2434
providers: [minimax-m3]
breaks: [wire.reasoning-snapshots]
turns:
  - user: What is the capital of France?
    frames:
      - reasoning_content: The capital
      - reasoning_content: The capital of France
      - reasoning_content: The capital of France is
      - reasoning_content: "The capital of France is Paris.\n"
      - content: Paris.
    reply: {reasoning: "The capital of France is Paris.\n", text: Paris.}
