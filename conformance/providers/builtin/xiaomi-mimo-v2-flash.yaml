title: Xiaomi MiMo-V2-Flash, which refused null content
extends: xiaomi-mimo
thinking:
  enable: {thinking: {type: enabled}}
  disable: {thinking: {type: disabled}}
  default: false
  source: anomalyco/models.dev providers/xiaomi/provider.toml
  date: 2026-09-23
  strength: reported
refuses:
  content_null:
    message: The content of an assistant message cannot be null.
    source: https://github.com/XiaomiMiMo/MiMo-V2-Flash/issues/8
    date: 2025-12-21
    strength: recorded
protocols: {}
