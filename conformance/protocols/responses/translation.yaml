# Where Responses has the parameters of `modes/gateway/translation.yaml`. `modes/gateway/translation.py` says what each key means.
paths:
  temperature: temperature
  top-p: top_p
  metadata: metadata
  safety-identifier: safety_identifier
  include: include
  truncation: truncation
  reasoning-summary: reasoning.summary
  verbosity: text.verbosity
  service-tier: service_tier
  user: user
  store: store
  prompt-cache-key: prompt_cache_key
  image-detail: input.0.content.1.detail
  parallel-tool-calls: parallel_tool_calls
  strict: tools.0.strict
  reasoning-effort: reasoning.effort
defaults:
  temperature: 1
  top-p: 1
  store: true
  image-detail: auto
  parallel-tool-calls: true
equivalents:
  user: [safety_identifier]
  reasoning-effort: [thinking]
  thinking-budget: [reasoning_effort, reasoning, thinking, enable_thinking, chat_template_kwargs]
