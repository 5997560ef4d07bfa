title: Every frame has a finish reason, and the text goes on
faults: [finish-on-every-frame]
source: https://github.com/QuantumNous/new-api/issues/378
providers: [generic]
breaks: [wire.finish-once]
turns:
  - user: What is the capital of France?
    frames:
      - {content: It, finish_reason: stop}
      - {content: " is", finish_reason: stop}
      - {content: " Paris.", finish_reason: stop}
    reply: {text: It is Paris.}
