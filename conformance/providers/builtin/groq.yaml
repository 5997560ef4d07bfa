title: Groq
endpoint:
  url: https://api.groq.com/openai/v1
  key_variable: GROQ_API_KEY
  source: anomalyco/models.dev providers/groq/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning
  think_tags: true
  note: The tags stay in the text if reasoning_format is raw.
  source: maruel/genai providers/groq/testdata/TestClient/Scoreboard/openai/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2025-12-13
  strength: recorded
echo:
  level: may
  field: reasoning
  forbidden:
    reasoning_content:
      message: An assistant message cannot have the property reasoning_content.
      source: https://github.com/janhq/jan/issues/8136
      date: 2026-09-23
      strength: reported
  source: https://github.com/tensorzero/tensorzero/pull/6353
  date: 2026-09-23
  strength: reported
tool_calls:
  whole: true
  source: maruel/genai providers/groq/testdata/TestClient/Scoreboard/openai/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2025-12-13
  strength: recorded
usage:
  placement: finish
  on_request: false
  vendor_key: x_groq
  source: maruel/genai providers/groq/testdata/TestClient/Scoreboard/openai/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2025-12-13
  strength: recorded
departures:
  - rule: wire.usage-once
    note: With include_usage, the counts come again in an extra last frame.
    source: 0xPlaygrounds/rig tests/cassettes/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml
    date: 2026-09-23
    strength: recorded
