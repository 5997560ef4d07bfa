title: The counts arrive in a last frame with no choice
faults: [usage-tail-skipped]
source: https://github.com/langchain-ai/langchain/pull/36977
providers: [generic, openai]
turns:
  - user: What is the capital of France?
    frames:
      - content: Paris.
      - finish_reason: stop
      - usage:
          prompt_tokens: 212
          completion_tokens: 31
          total_tokens: 243
          prompt_tokens_details: {cached_tokens: 128, audio_tokens: 7}
          completion_tokens_details: {reasoning_tokens: 23, audio_tokens: 3}
    reply:
      text: Paris.
      usage: {input: 212, output: 31, cached: 128, reasoning: 23, audio_input: 7, audio_output: 3}
