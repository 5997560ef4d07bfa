title: Mistral
endpoint:
  url: https://api.mistral.ai/v1
  key_variable: MISTRAL_API_KEY
  source: anomalyco/models.dev providers/mistral/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: content_parts
  source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_mistral_hybrid_reasoning_streams_thinking_separately_from_content.yml
  date: 2026-08-19
  strength: recorded
thinking:
  enable: {reasoning_effort: high}
  disable: {reasoning_effort: none}
  source: https://docs.mistral.ai/capabilities/reasoning/
  date: 2026-09-23
  strength: documented
echo:
  level: should
  field: content_parts
  forbidden:
    reasoning_content:
      status: 422
      message: reasoning_content is not a known field of an assistant message.
      source: https://github.com/charmbracelet/crush/issues/1590
      date: 2025-12-10
      strength: recorded
  note: Leaving the thinking parts out gives worse answers, and no error.
  source: "@mistralai/mistralai 2.2.5, examples/src/reasoning_multi_turn.ts"
  date: 2026-09-23
  strength: documented
tool_calls:
  whole: true
  note: Models of other makers may send fragments, with "" for the name on the later ones.
  source: maruel/genai providers/mistral/testdata/TestClient/Scoreboard/mistral-large-2512/GenStream-Tools-ToolBias-Canada.yaml
  date: 2025-12-14
  strength: recorded
tool_ids:
  pattern: "[A-Za-z0-9]{9}"
  message: A tool call id has to be nine letters or digits.
  note: This holds for Mistral's own models. One of another maker was recorded issuing a longer id.
  source: https://github.com/nearai/ironclaw/issues/1241
  date: 2026-03-16
  strength: recorded
usage:
  placement: finish
  on_request: false
  details: [cached]
  source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_mistral_hybrid_reasoning_streams_thinking_separately_from_content.yml
  date: 2026-08-19
  strength: recorded
token_limit:
  field: max_tokens
  source: 0xPlaygrounds/rig tests/cassettes/mistral/tool_truncation_matrix/streaming_ministral_3b_low_agent.yaml
  date: 2026-09-23
  strength: recorded
parameters:
  renamed: {seed: random_seed}
  refused:
    store:
      status: 422
      message: store is not a known field.
      source: https://github.com/Gitlawb/openclaude/issues/739
      date: 2026-04-17
      strength: recorded
  source: mistralai/client-python, release 3.12.0
  date: 2026-12-26
  strength: documented
extensions:
  paths: [tools.type, tool_choice, messages.tool_calls.type, messages.tool_calls.function.arguments,
    messages.content.image_url, messages.content.input_audio, messages.content.file]
  source: mistralai/client-python, release 3.12.0
  date: 2026-12-31
  strength: documented
refuses:
  max_completion_tokens:
    status: 422
    message: max_completion_tokens is not a known field.
    source: https://github.com/Gitlawb/openclaude/issues/739
    date: 2026-04-17
    strength: recorded
  seed:
    status: 422
    message: seed is not a known field.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: documented
  message_name:
    status: 422
    message: name is not a known field of a user message.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: documented
  cache_marks:
    status: 422
    message: cache_control is not a known field.
    note: The request types have no such field, and unknown fields are refused.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: reported
  empty_assistant:
    message: An assistant message needs content or tool calls.
    note: The request types allow it, but many users report this answer.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: reported
framing:
  finish_reasons: [model_length]
  source: vercel/ai packages/mistral/src/map-mistral-finish-reason.ts
  date: 2026-09-23
  strength: reported
errors:
  body: {object: error, message: $message, code: "3280"}
  note: The code names the cause; 3280 is a bad call id. A bad key gets a body with only `detail`.
  source: https://github.com/nearai/ironclaw/issues/1241
  date: 2026-03-16
  strength: recorded
departures:
  - rule: wire.content-string
    source: https://docs.mistral.ai/capabilities/reasoning/
    date: 2026-09-23
    strength: documented
  - rule: wire.error-shape
    source: 0xPlaygrounds/rig tests/cassettes/mistral/response_identity_edge/blocking_unauthorized_carries_the_correlation_id.yaml
    date: 2026-09-23
    strength: recorded
  - rule: wire.tool-type
    note: Replies recorded from August 2026 on have the type.
    source: maruel/genai providers/mistral/testdata/TestClient/Scoreboard/mistral-large-2512/GenStream-Tools-ToolBias-Canada.yaml
    date: 2025-12-14
    strength: recorded
