title: A document goes out as the link that it was given as, or is refused where the protocol takes none
simulated_only: true
turns:
  - user: What does this say?
    files: [{url: "https://media.invalid/lease.pdf"}]
    reply: {text: It is a lease.}
