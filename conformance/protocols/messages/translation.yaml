# Where Messages has the parameters of `modes/gateway/translation.yaml`. `modes/gateway/translation.py` says what each key means.
headers: {anthropic-beta: interleaved-thinking-2025-05-14}
paths:
  temperature: temperature
  top-p: top_p
  top-k: top_k
  user: metadata.user_id
  cache-control: tools.0.cache_control
  message-cache-control: messages.0.content.0.cache_control
  context-management: context_management
  parallel-tool-calls: not tool_choice.disable_parallel_tool_use
  strict: tools.0.strict
  reasoning-effort: output_config.effort
  thinking-budget: thinking
defaults:
  temperature: 1
  top-p: 1
  parallel-tool-calls: true
  strict: false
equivalents:
  reasoning-effort: [thinking]
