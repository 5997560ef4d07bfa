title: The bytes are cut inside a character
faults: [sse-utf8-split]
source: https://github.com/librefang/librefang/issues/3448
providers: [generic]
protocols: [chat, messages, responses, converse]
simulated_only: true
turns:
  - user: 法国的首都是哪里？
    stream: true
    split: bytes
    reply: {text: 巴黎 🗼 é}
