title: Several turns, each with reasoning
turns:
  - user: $word is my next question. Please answer it.
    reply: {reasoning: "$word is what I think before I speak.", text: $word is the answer.}
  - user: $word is my next question. Please answer it.
    pause: 1.1  # so that a clock in the prompt has moved on
    reply: {reasoning: "$word is what I think before I speak.", text: $word is the answer.}
