# Where Chat Completions has the parameters of `modes/gateway/translation.yaml`. `modes/gateway/translation.py` says what each key means.
paths:
  temperature: temperature
  top-p: top_p
  seed: seed
  frequency-penalty: frequency_penalty
  presence-penalty: presence_penalty
  logit-bias: logit_bias
  logprobs: logprobs
  prediction: prediction
  metadata: metadata
  safety-identifier: safety_identifier
  verbosity: verbosity
  service-tier: service_tier
  vendor-field: repetition_penalty
  user: user
  store: store
  prompt-cache-key: prompt_cache_key
  image-detail: messages.0.content.1.image_url.detail
  parallel-tool-calls: parallel_tool_calls
  strict: tools.0.function.strict
  reasoning-effort: reasoning_effort
defaults:
  temperature: 1
  top-p: 1
  frequency-penalty: 0
  presence-penalty: 0
  store: false
  image-detail: auto
  parallel-tool-calls: true
  strict: false
equivalents:
  user: [safety_identifier]
  reasoning-effort: [thinking]
  thinking-budget: [reasoning_effort, reasoning, thinking, enable_thinking, chat_template_kwargs]
