title: Moonshot Kimi (China)
extends: moonshot
endpoint:
  url: https://api.moonshot.cn/v1
  key_variable: MOONSHOT_API_KEY
  source: anomalyco/models.dev providers/moonshotai-cn/provider.toml
  date: 2026-09-23
  strength: reported
