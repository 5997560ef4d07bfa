title: When the client hangs up, so does the gateway
turns:
  - user: Tell me a very long story.
    stream: true
    reply: {text: Once upon a time there was a story without an end.}
