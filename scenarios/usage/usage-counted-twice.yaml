title: The same counts arrive on the finish frame and after it
faults: [usage-counted-twice]
source: https://github.com/langchain-ai/langchainjs/pull/11457
providers: [generic, groq]
breaks: [wire.usage-once]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - {finish_reason: stop, usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}}
      - usage: {prompt_tokens: 12, completion_tokens: 2, total_tokens: 14}
    reply: {text: Paris., usage: {input: 12, output: 2}}
