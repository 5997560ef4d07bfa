# Where Converse has the parameters of `modes/gateway/translation.yaml`. `modes/gateway/translation.py` says what each key means.
paths:
  temperature: inferenceConfig.temperature
  top-p: inferenceConfig.topP
  top-k: additionalModelRequestFields.top_k
  strict: toolConfig.tools.0.toolSpec.strict
  thinking-budget: additionalModelRequestFields.thinking
defaults:
  strict: false
equivalents:
  reasoning-effort: [outputConfig.effort, additionalModelRequestFields]
