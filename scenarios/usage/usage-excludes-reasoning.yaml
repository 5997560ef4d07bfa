title: completion_tokens leaves the reasoning out, and the output count takes it in
faults: [usage-excludes-reasoning]
source: https://github.com/vercel/ai/pull/12425
providers: [xai]
breaks: [wire.usage-sum]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - finish_reason: stop
      - usage:
          prompt_tokens: 12
          completion_tokens: 2
          total_tokens: 51
          completion_tokens_details: {reasoning_tokens: 37}
    reply: {text: Paris., usage: {input: 12, output: 39, reasoning: 37}}
