title: The session header is sent, and stays the same through a conversation
faults: [session-header-missing]
source: https://github.com/anomalyco/opencode/issues/47763
providers: [opencode-go]
simulated_only: true
turns:
  - user: What is the capital of France?
    reply: {text: Paris.}
  - user: And of Spain?
    reply: {text: Madrid.}
