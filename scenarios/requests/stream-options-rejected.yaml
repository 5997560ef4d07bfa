title: stream_options is left out where it is refused
faults: [stream-options-rejected]
source: https://github.com/earendil-works/pi/pull/596
providers: [mistral-2025]
simulated_only: true
turns:
  - user: What is the capital of France?
    stream: true
    reply: {text: Paris.}
