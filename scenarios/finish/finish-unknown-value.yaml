title: An unknown finish reason is kept as it is, or raised
faults: [finish-unknown-value]
source: https://github.com/earendil-works/pi/issues/2313
providers: [generic]
breaks: [wire.finish-value]
turns:
  - user: What is the capital of France?
    reply: {text: It is, finish_reason: network_error}
    raises: may
