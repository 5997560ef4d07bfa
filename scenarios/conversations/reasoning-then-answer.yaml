title: Reasoning comes before the answer, and stays apart from it
faults: [reasoning-dropped]
source: https://github.com/langchain-ai/langchain/issues/35059
thinking: true
turns:
  - user: What is 17 + 25?
    reply:
      reasoning: "17 + 25 → 30 + 12.\n\n  So 42. "
      text: "The answer is 42.\n"
    expect: {reasoning: true}
