title: Cerebras
endpoint:
  url: https://api.cerebras.ai/v1
  key_variable: CEREBRAS_API_KEY
  source: anomalyco/models.dev providers/cerebras/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning
  think_tags: true
  note: The reasoning stays in the text if reasoning_format is raw.
  source: maruel/genai providers/cerebras/testdata/TestClient/Scoreboard/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2026-07-21
  strength: recorded
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  note: Which efforts are accepted depends on the model.
  source: Cerebras/cerebras-cloud-sdk-python src/cerebras/cloud/sdk/types/chat/completion_create_params.py
  date: 2026-12-26
  strength: documented
echo:
  level: may
  field: reasoning
  forbidden:
    reasoning_content:
      message: An assistant message cannot have the property reasoning_content.
      source: https://github.com/Kilo-Org/kilocode/issues/10375
      date: 2026-05-19
      strength: recorded
  source: pydantic/pydantic-ai tests/models/cassettes/test_cerebras/test_cerebras_thinking_part_survives_multiturn.yaml
  date: 2026-06-09
  strength: recorded
usage:
  placement: finish
  on_request: false
  details: [cached, reasoning]
  source: maruel/genai providers/cerebras/testdata/TestClient/Scoreboard/gpt-oss-120b_thinking/GenStream-Tools-SquareRoot-1.yaml
  date: 2026-07-21
  strength: recorded
errors:
  body: {message: $message, type: invalid_request_error, code: wrong_api_format}
  source: https://github.com/Kilo-Org/kilocode/issues/10375
  date: 2026-09-23
  strength: reported
departures:
  - rule: wire.error-shape
    source: https://github.com/Kilo-Org/kilocode/issues/10375
    date: 2026-09-23
    strength: reported
overrides:
  - when: {reasoning_format: raw}
    reasoning:
      field: think_tags
      source: Cerebras/cerebras-cloud-sdk-python src/cerebras/cloud/sdk/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
    departures:
      - rule: wire.think-tags
        source: Cerebras/cerebras-cloud-sdk-python src/cerebras/cloud/sdk/types/chat/completion_create_params.py
        date: 2026-12-26
        strength: documented
  - when: {reasoning_format: hidden}
    reasoning:
      field: none
      source: Cerebras/cerebras-cloud-sdk-python src/cerebras/cloud/sdk/types/chat/completion_create_params.py
      date: 2026-12-26
      strength: documented
