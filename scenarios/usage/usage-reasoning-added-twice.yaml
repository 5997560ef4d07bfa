title: completion_tokens already holds the reasoning, which is not added again
faults: [usage-reasoning-added-twice]
source: https://github.com/anomalyco/opencode/issues/24268
providers: [generic, opencode, xai]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - finish_reason: stop
      - usage:
          prompt_tokens: 12
          completion_tokens: 39
          total_tokens: 51
          completion_tokens_details: {reasoning_tokens: 37}
    reply: {text: Paris., usage: {input: 12, output: 39, reasoning: 37}}
