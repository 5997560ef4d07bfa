# A gateway's stutter and a model's own repetition are the same bytes, so dropping either would lose real text.
title: A piece of reasoning arrives twice, and both copies are kept
faults: [reasoning-delta-repeated]
source: https://github.com/maximhq/bifrost/issues/6427
providers: [generic]
turns:
  - user: What is 1100 times 10?
    frames:
      - reasoning_content: "That is "
      - reasoning_content: "1"
      - reasoning_content: "1"
      - reasoning_content: "0"
      - reasoning_content: "0"
      - reasoning_content: "0."
      - content: The answer is 11000.
    reply: {reasoning: That is 11000., text: The answer is 11000.}
