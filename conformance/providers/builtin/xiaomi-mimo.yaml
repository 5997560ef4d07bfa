title: Xiaomi MiMo
endpoint:
  url: https://api.xiaomimimo.com/v1
  key_variable: MIMO_API_KEY
  hosts: ["*.xiaomimimo.com"]
  note: Token Plan keys use regional hosts.
  source: bytedance/deer-flow config.example.yaml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning_content
  source: maruel/genai providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5_thinking/GenStream-Tools-ToolBias-USA.yaml
  date: 2026-05-28
  strength: recorded
thinking:
  enable: {thinking: {type: enabled}}
  disable: {thinking: {type: disabled}}
  default: true
  source: anomalyco/models.dev providers/xiaomi/provider.toml
  date: 2026-09-23
  strength: reported
echo:
  level: must
  field: reasoning_content
  messages: tool_calls
  missing:
    message: Thinking is on, and an assistant message with tool calls has no reasoning_content.
    note: The refusal is not constant. A Token Plan endpoint took such a request on 2026-06-01.
    source: https://github.com/chatboxai/chatbox/issues/3716
    date: 2026-05-12
    strength: recorded
  source: https://github.com/chatboxai/chatbox/issues/3716
  date: 2026-05-12
  strength: recorded
tool_calls:
  whole: true
  note: mimo-v2.5-pro was seen sending fragments, with null for the id and name on the later ones.
  source: maruel/genai providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5_thinking/GenStream-Tools-ToolBias-USA.yaml
  date: 2026-05-28
  strength: recorded
usage:
  placement: tail
  on_request: false
  details: [cached, reasoning]
  source: maruel/genai providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5_thinking/GenStream-Tools-ToolBias-USA.yaml
  date: 2026-05-28
  strength: recorded
refuses:
  tool_images:
    message: The content of a tool message has to be text.
    source: https://github.com/XiaomiMiMo/MiMo/issues/44
    date: 2026-09-23
    strength: reported
framing:
  finish_reasons: [repetition_truncation]
  source: maruel/genai providers/xiaomi/dto.go
  date: 2026-09-23
  strength: reported
departures:
  - rule: wire.error-shape
    note: The error body for a streamed request starts with "data:", and its reason is in `param`.
    source: https://github.com/Tencent/WeKnora/issues/1302
    date: 2026-09-23
    strength: reported
protocols:
  messages:
    endpoint:
      url: https://api.xiaomimimo.com/anthropic/v1
      source: anomalyco/models.dev providers/xiaomi/provider.toml
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: anthropics/anthropic-sdk-python src/anthropic/types/thinking_block.py
      date: 2026-12-26
      strength: documented
