title: The reasoning of a text answer goes back where the provider wants it
thinking: true
turns:
  - user: What is 8 + 5?
    reply: {reasoning: " 8 + 5 → 13.\n", text: The answer is 13.}
    expect: {reasoning: true}
  - user: What is that plus 4?
    reply: {reasoning: 13 + 4 → 17., text: The answer is 17.}
