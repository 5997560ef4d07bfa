title: An assistant message with no text and no calls goes out with "", not null
faults: [content-null-no-calls]
source: https://github.com/vercel/ai/pull/14950
providers: [generic, openai, ollama]
simulated_only: true
history:
  - user: What is the capital of France?
  - assistant: {text: ""}
turns:
  - user: Are you there?
    reply: {text: Yes. It is Paris.}
