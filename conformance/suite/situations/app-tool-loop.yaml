title: Two calls, one after the other, each with reasoning
turns:
  - user: $word is my next task. Please use your tools for it.
    call: whole
    reply: {reasoning: "$word is what I think before I speak."}
  - call: whole
    reply: {reasoning: "$word is what I think before I speak.", text: $word needs one more step.}
  - reply: {reasoning: "$word is what I think before I speak.", text: $word is the answer.}
