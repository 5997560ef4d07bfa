title: A reply holds nothing
turns:
  - user: $word is my next question. Please answer it.
    reply: {text: ""}
