title: The second request carries the first exchange to the letter
turns:
  - user: What is the capital of France?
    reply: {text: "The answer is Paris — « la Ville Lumière ».\n\n"}
  - user: And what is the capital of Spain?
    reply: {text: The answer is Madrid.}
