title: Ollama Cloud
extends: ollama
endpoint:
  url: https://ollama.com/v1
  key_variable: OLLAMA_API_KEY
  source: anomalyco/models.dev providers/ollama-cloud/provider.toml
  date: 2026-09-23
  strength: reported
