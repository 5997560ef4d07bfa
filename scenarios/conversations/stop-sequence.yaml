title: The answer ends before a stop sequence
turns:
  - user: What is the capital of France? Start with "The answer is".
    stop: [Paris]
    reply: {text: "The answer is "}
    # Some servers also stop inside the reasoning, and then there is no answer to judge.
    expect: {text_contains: answer}
