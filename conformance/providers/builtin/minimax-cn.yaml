title: MiniMax (China)
extends: minimax
endpoint:
  url: https://api.minimaxi.com/v1
  key_variable: MINIMAX_API_KEY
  hosts: [api.minimax.cn]
  note: The source says that the host is moving to api.minimax.cn.
  source: anomalyco/models.dev providers/minimax-cn/provider.toml
  date: 2026-12-25
  strength: reported
