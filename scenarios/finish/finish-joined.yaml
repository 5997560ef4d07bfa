title: The frame with the usage repeats the finish reason
faults: [finish-joined]
source: https://github.com/langchain-ai/langchain/pull/38349
providers: [generic, openrouter]
breaks: [wire.finish-once]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - finish_reason: stop
      - {content: "", finish_reason: stop, usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}}
    reply: {text: Paris., usage: {input: 12, output: 2}}
