title: The API's version and the beta features that the client asked for reach the upstream
protocols: [messages]
turns:
  - user: What is the capital of France?
    reply: {text: Paris.}
