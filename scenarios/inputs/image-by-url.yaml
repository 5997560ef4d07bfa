title: An image goes out as the link that it was given as
simulated_only: true
turns:
  - user: What is in this picture?
    images: ["https://media.invalid/a%20b/logo.png?size=2&v=1"]
    reply: {text: A logo.}
