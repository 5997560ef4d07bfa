title: Some 200,000 tokens, to set off trimming or a summary
rounds: 12
turns:
  - user: $word is my next question. Please answer it.
    reply: {text: "$word is the answer, and here is a good deal more about it than you asked for. "}
    repeat: 800
    split: halves
