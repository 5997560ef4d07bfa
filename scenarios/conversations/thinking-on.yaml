title: Thinking is switched on, and the model reasons
thinking: true
needs: [thinking]
turns:
  - user: What is 12 + 9?
    reply: {reasoning: I need to add 12 and 9., text: The answer is 21.}
    expect: {reasoning: true}
