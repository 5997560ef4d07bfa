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
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  source: groq/groq-python src/groq/types/chat/completion_create_params.py
  date: 2026-12-26
  strength: documented
echo:
  level: may
  field: reasoning
  forbidden:
    reasoning_content:
      message: An assistant message cannot have the property reasoning_content.
      source: https://github.com/janhq/jan/issues/8136
      date: 2026-05-13
      strength: recorded
  source: groq/groq-python src/groq/types/chat/chat_completion_assistant_message_param.py
  date: 2026-12-26
  strength: documented
tool_calls:
  whole: true
  source: maruel/genai providers/groq/testdata/TestClient/Scoreboard/openai/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2025-12-13
  strength: recorded
usage:
  placement: finish
  on_request: false
  vendor_key: x_groq
  details: [cached, reasoning]
  source: maruel/genai providers/groq/testdata/TestClient/Scoreboard/openai/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2025-12-13
  strength: recorded
refuses:
  cache_marks:
    message: cache_control is not a supported property.
    note: The request types have no such field, and users report this answer to it.
    source: groq/groq-python src/groq/types/chat/chat_completion_content_part_text_param.py
    date: 2026-12-26
    strength: reported
departures:
  - rule: wire.usage-once
    scenarios: [usage-counted-twice]
    note: With include_usage, the counts come again in an extra last frame.
    source: 0xPlaygrounds/rig tests/cassettes/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml
    date: 2026-09-23
    strength: recorded
overrides:
  - models: ["*gpt-oss*"]
    thinking:
      enable: {reasoning_effort: medium}
      lowest: {reasoning_effort: low}
      default: true
      note: These models cannot be switched off.
      source: groq/groq-python src/groq/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
  - models: ["*qwen3*"]
    thinking:
      note: Documented for qwen3-32b. For qwen3.6-27b, see https://github.com/ENTERPILOT/GoModel/pull/946.
      enable: {reasoning_effort: default}
      disable: {reasoning_effort: none}
      source: groq/groq-python src/groq/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
  - when: {reasoning_format: raw}
    reasoning:
      field: think_tags
      source: groq/groq-python src/groq/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
    departures:
      - rule: wire.think-tags
        source: groq/groq-python src/groq/types/chat/completion_create_params.py
        date: 2026-12-26
        strength: documented
  - when: {reasoning_format: hidden}
    reasoning:
      field: none
      source: groq/groq-python src/groq/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
  - when: {include_reasoning: false}
    reasoning:
      field: none
      source: groq/groq-python src/groq/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
  - when: {stream_options: {include_usage: true}}
    usage:
      placement: finish
      also: tail
      vendor_key: x_groq
      details: [cached, reasoning]
      source: 0xPlaygrounds/rig tests/cassettes/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml
      date: 2026-09-23
      strength: recorded
protocols:
  responses:
    endpoint:
      url: https://api.groq.com/openai/v1
      source: anomalyco/models.dev providers/groq/provider.toml
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      own_only: true
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: documented
