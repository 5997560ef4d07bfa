title: Volcengine Ark Coding Plan
extends: volcengine
endpoint:
  url: https://ark.cn-beijing.volces.com/api/coding/v3
  key_variable: ARK_API_KEY
  source: bytedance/deer-flow config.example.yaml
  date: 2026-09-23
  strength: reported
