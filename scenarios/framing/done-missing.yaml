title: A finished stream ends without [DONE]
faults: [done-missing]
source: https://github.com/lidge-jun/opencodex/issues/1170
providers: [generic, minimax]
breaks: [wire.done]
turns:
  - user: What is the capital of France?
    reply: {text: It is Paris.}
    end: eof
