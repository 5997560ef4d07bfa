title: The connection stays open after [DONE]
faults: [done-but-socket-open]
source: https://github.com/ltmoerdani/opencode-copilot-chat/pull/170
providers: [generic]
turns:
  - user: What is the capital of France?
    reply: {text: It is Paris.}
    end: hold
