title: Audio goes out unchanged, or is refused where the protocol has no place for it
simulated_only: true
turns:
  - user: What is this sound?
    files: [{url: "data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACA/4AA"}]
    reply: {text: A click.}
