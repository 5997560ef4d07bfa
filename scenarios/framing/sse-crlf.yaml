title: Lines end in CRLF, and the bytes are cut between CR and LF
faults: [sse-crlf]
source: https://github.com/kubernetes-sigs/inference-perf/pull/781
providers: [generic]
protocols: [chat, messages, responses]
simulated_only: true
turns:
  - user: What is the capital of France?
    stream: true
    split: bytes
    reply: {text: "It is\r\nParis."}
