title: SiliconFlow (China)
extends: siliconflow
endpoint:
  url: https://api.siliconflow.cn/v1
  key_variable: SILICONFLOW_API_KEY
  source: anomalyco/models.dev providers/siliconflow-cn/provider.toml
  date: 2026-09-23
  strength: reported
