title: OpenRouter
endpoint:
  url: https://openrouter.ai/api/v1
  key_variable: OPENROUTER_API_KEY
  source: anomalyco/models.dev providers/openrouter/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning
  mirror: reasoning_details
  source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_openrouter_reasoning_details_round-trip_accumulates_reasoning_details_while_streaming_tool_calls.yml
  date: 2026-08-10
  strength: recorded
thinking:
  enable: {reasoning: {enabled: true}}
  disable: {reasoning: {enabled: false}}
  source: anomalyco/models.dev providers/openrouter/provider.toml
  date: 2026-09-23
  strength: reported
echo:
  level: should
  field: reasoning_details
  note: Streamed entries that share an index are one block, and go back as one entry with its signature.
  source: https://github.com/agno-agi/agno/issues/8794
  date: 2026-09-23
  strength: reported
usage:
  placement: tail_with_choice
  on_request: false
  source: 0xPlaygrounds/rig tests/cassettes/openrouter/tool_truncation_contract_matrix/streaming_gpt4o_low_agent.yaml
  date: 2026-09-23
  strength: recorded
framing:
  keep_alive: ": OPENROUTER PROCESSING"
  body_keys: {provider: Simulated}
  role_on_every_delta: true
  finish_reasons: [error]
  note: A body names the provider behind it, and Pydantic AI's OpenRouterModel refuses one that does not.
  source: https://openrouter.ai/docs/api-reference/streaming
  date: 2026-09-23
  strength: documented
errors:
  body: {error: {code: $status, message: $message}}
  source: https://openrouter.ai/docs/api/reference/errors-and-debugging
  date: 2026-09-23
  strength: documented
departures:
  - rule: wire.finish-once
    note: The frame with the usage repeats the finish reason.
    source: 0xPlaygrounds/rig tests/cassettes/openrouter/tool_truncation_contract_matrix/streaming_gpt4o_low_agent.yaml
    date: 2026-09-23
    strength: recorded
  - rule: wire.usage-place
    scenarios: [usage-counts]
    note: The frame with the usage has a choice.
    source: 0xPlaygrounds/rig tests/cassettes/openrouter/tool_truncation_contract_matrix/streaming_gpt4o_low_agent.yaml
    date: 2026-09-23
    strength: recorded
  - rule: wire.error-status
    note: Once generation has begun, an error comes with status 200.
    source: https://openrouter.ai/docs/api/reference/errors-and-debugging
    date: 2026-09-23
    strength: documented
cache:
  marks: [cache_control]
  source: https://openrouter.ai/docs/guides/best-practices/prompt-caching
  date: 2026-12-31
  strength: documented
protocols:
  messages:
    endpoint:
      url: https://openrouter.ai/api/v1
      source: 0xPlaygrounds/rig tests/cassettes/anthropic/streaming/gateway_message_delta_metadata.yaml
      date: 2026-12-26
      strength: recorded
    framing:
      ping: false
      source: 0xPlaygrounds/rig tests/cassettes/anthropic/streaming/gateway_message_delta_metadata.yaml
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      own_only: true
      source: 0xPlaygrounds/rig tests/cassettes/anthropic/streaming/gateway_message_delta_metadata.yaml
      date: 2026-12-26
      strength: recorded
    usage:
      placement: finish
      source: 0xPlaygrounds/rig tests/cassettes/anthropic/streaming/gateway_message_delta_metadata.yaml
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.after-done
        scenarios: [messages-done-after-stop]
        source: 0xPlaygrounds/rig tests/cassettes/anthropic/streaming/gateway_message_delta_metadata.yaml
        date: 2026-12-26
        strength: recorded
  responses:
    endpoint:
      url: https://openrouter.ai/api/v1
      source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
      date: 2026-12-26
      strength: recorded
    reasoning:
      field: reasoning_text
      note: It depends on the model.
      source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
      date: 2026-12-26
      strength: recorded
    framing:
      keep_alive: ": OPENROUTER PROCESSING"
      source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.event-name
        source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
        date: 2026-12-26
        strength: recorded
      - rule: wire.item-id
        source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
        date: 2026-12-26
        strength: recorded
    usage:
      details: [cached, reasoning]
      source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_raw_cot_stream_openrouter.yaml
      date: 2026-12-26
      strength: recorded
