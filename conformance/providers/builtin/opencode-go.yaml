title: OpenCode Go
extends: opencode
endpoint:
  url: https://opencode.ai/zen/go/v1
  key_variable: OPENCODE_API_KEY
  source: anomalyco/models.dev providers/opencode-go/provider.toml
  date: 2026-09-23
  strength: reported
headers:
  - name: x-opencode-session
    missing:
      message: The request has no x-opencode-session header.
      source: https://github.com/anomalyco/opencode/issues/47763
      date: 2026-09-07
      strength: recorded
    source: https://github.com/anomalyco/opencode/issues/47763
    date: 2026-09-07
    strength: recorded
