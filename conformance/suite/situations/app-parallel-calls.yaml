title: Two calls in one reply
turns:
  - user: $word is my next task. Please use your tools for it.
    call: parallel
    reply: {reasoning: "$word is what I think before I speak."}
