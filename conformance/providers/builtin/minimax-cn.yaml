title: MiniMax (China)
extends: minimax
endpoint:
  url: https://api.minimaxi.com/v1
  key_variable: MINIMAX_API_KEY
  source: anomalyco/models.dev providers/minimax-cn/provider.toml
  date: 2026-09-23
  strength: reported
