title: Every frame carries running totals, and the last one counts
faults: [usage-cumulative-summed]
source: https://github.com/langchain-ai/langchain/pull/35545
breaks: [wire.usage-once]
turns:
  - user: What is the capital of France?
    frames:
      - {content: The, usage: {prompt_tokens: 11, completion_tokens: 1, total_tokens: 12}}
      - {content: " answer", usage: {prompt_tokens: 11, completion_tokens: 2, total_tokens: 13}}
      - {content: " is", usage: {prompt_tokens: 11, completion_tokens: 3, total_tokens: 14}}
      - {content: " Paris.", usage: {prompt_tokens: 11, completion_tokens: 4, total_tokens: 15}}
      - {finish_reason: stop, usage: {prompt_tokens: 11, completion_tokens: 4, total_tokens: 15}}
    reply:
      text: The answer is Paris.
      usage: {input: 11, output: 4}
