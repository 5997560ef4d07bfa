title: A value that fits the application's schema, with reasoning
turns:
  - user: $word is my next question. Please answer it.
    structured: valid
    reply: {reasoning: "$word is what I think before I speak.", text: $word is the answer.}
