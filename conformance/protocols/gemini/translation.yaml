# Where Gemini has the parameters of `modes/gateway/translation.yaml`. `modes/gateway/translation.py` says what each key means.
paths:
  temperature: generationConfig.temperature
  top-p: generationConfig.topP
  top-k: generationConfig.topK
  seed: generationConfig.seed
