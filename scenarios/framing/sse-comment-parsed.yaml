title: Comments keep the stream open, and say nothing
faults: [sse-comment-parsed]
source: https://github.com/ollama/ollama/pull/16443
providers: [generic, llamacpp]
turns:
  - user: What is the capital of France?
    frames:
      - raw: ":\n\n"
      - content: It is
      - raw: ": ping\n\n"
      - content: " Paris."
    reply: {text: It is Paris.}
