title: Alibaba DashScope (China)
extends: dashscope
endpoint:
  url: https://dashscope.aliyuncs.com/compatible-mode/v1
  key_variable: DASHSCOPE_API_KEY
  source: anomalyco/models.dev providers/alibaba-cn/provider.toml
  date: 2026-09-23
  strength: reported
