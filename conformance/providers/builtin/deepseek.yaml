title: DeepSeek
endpoint:
  url: https://api.deepseek.com
  key_variable: DEEPSEEK_API_KEY
  source: anomalyco/models.dev providers/deepseek/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning_content
  source: posit-dev/chatlas tests/_vcr/test_provider_deepseek/test_deepseek_tool_variations.yaml
  date: 2026-05-06
  strength: recorded
thinking:
  enable: {thinking: {type: enabled}}
  disable: {thinking: {type: disabled}}
  default: true
  source: https://api-docs.deepseek.com/guides/thinking_mode.md
  date: 2026-09-23
  strength: documented
echo:
  level: must
  field: reasoning_content
  messages: with_tools
  empty: true
  missing:
    message: Thinking mode needs the reasoning_content of earlier assistant messages.
    note: >-
      The refusal is not constant. In one probe a missing echo passed with call ids that DeepSeek had issued and
      failed with others, and "" passed with both.
    source: https://github.com/Prism-Shadow/agenthub/pull/212
    date: 2026-09-11
    strength: reported
  source: https://api-docs.deepseek.com/zh-cn/guides/thinking_mode/
  date: 2026-09-23
  strength: documented
usage:
  placement: finish
  on_request: false
  details: [cached, reasoning]
  own_keys: {cached: prompt_cache_hit_tokens}
  source: vercel/ai packages/deepseek/src/chat/__fixtures__/deepseek-tool-call.chunks.txt
  date: 2025-12-02
  strength: recorded
token_limit:
  field: max_tokens
  other_ignored: true
  source: https://github.com/earendil-works/pi/issues/8018
  date: 2026-08-12
  strength: recorded
refuses:
  content_list:
    message: The content of this message has to be a string, not a list.
    roles: [tool, assistant]
    note: >-
      For assistant messages, see EvoScientist/EvoScientist#77. A user message has been able to hold a list since
      2024 (cline/cline#416).
    source: https://github.com/Gitlawb/openclaude/pull/806
    date: 2026-04-21
    strength: recorded
  json_schema:
    status: 422
    note: The status was 422 in 2025, and 400 in this report.
    message: json_schema is not a supported type of response_format.
    source: https://github.com/llm-exe/llm-exe/issues/662
    date: 2026-07-11
    strength: recorded
  forced_tool_while_thinking:
    message: tool_choice cannot force a call in thinking mode.
    source: https://github.com/langchain-ai/langchainjs/issues/10954
    date: 2026-05-26
    strength: recorded
framing:
  keep_alive: ": keep-alive"
  finish_reasons: [insufficient_system_resource]
  note: The finish reason is from vercel/ai packages/deepseek/src/chat/map-deepseek-finish-reason.ts.
  source: https://api-docs.deepseek.com/quick_start/rate_limit
  date: 2026-09-23
  strength: documented
overrides:
  - models: [deepseek-chat]
    thinking:
      enable: {thinking: {type: enabled}}
      disable: {thinking: {type: disabled}}
      default: false
      source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_streaming_responses_deepseek_deepseek-chat_supports_streaming_responses.yml
      date: 2026-12-31
      strength: recorded
protocols:
  messages:
    endpoint:
      url: https://api.deepseek.com/anthropic/v1
      source: https://api-docs.deepseek.com/guides/anthropic_api/
      date: 2026-12-26
      strength: documented
    thinking:
      enable: {thinking: {type: enabled, budget_tokens: 1024}}
      disable: {thinking: {type: disabled}}
      default: true
      source: lm15-dev/lm15-contract
      date: 2026-12-26
      strength: recorded
    echo:
      level: must
      messages: with_tools
      missing:
        message: The thinking of earlier messages must be passed back.
        note: Another probe got 200.
        source: https://github.com/decolua/9router/issues/2397
        date: 2026-07-05
        strength: recorded
      source: https://github.com/decolua/9router/issues/2397
      date: 2026-07-05
      strength: recorded
    errors:
      body: {error: {message: $message, type: invalid_request_error, param: null, code: invalid_request_error}}
      source: lm15-dev/lm15-contract
      date: 2026-12-26
      strength: recorded
  responses:
    endpoint:
      url: https://api.deepseek.com
      source: pydantic/pydantic-ai tests/models/cassettes/test_deepseek_responses/test_deepseek_responses[function_tool_stream].yaml
      date: 2026-12-26
      strength: recorded
    reasoning:
      field: reasoning_text
      source: pydantic/pydantic-ai tests/models/cassettes/test_deepseek_responses/test_deepseek_responses[function_tool_stream].yaml
      date: 2026-12-26
      strength: recorded
    thinking:
      enable: {reasoning: {effort: high}}
      disable: {reasoning: {effort: none}}
      default: true
      source: https://api-docs.deepseek.com/guides/thinking_mode.md
      date: 2026-12-26
      strength: documented
    echo:
      level: must
      field: reasoning_text
      messages: tool_calls
      missing:
        message: Thinking mode needs the reasoning_text of earlier tool turns.
        source: https://github.com/rikkahub/rikkahub/issues/1629
        date: 2026-07-31
        strength: reported
      source: https://github.com/rikkahub/rikkahub/issues/1629
      date: 2026-07-31
      strength: reported
    refuses:
      unpaired_calls:
        source: pydantic/pydantic-ai tests/models/cassettes/test_deepseek_responses/test_deepseek_responses_rejects_interleaved_function_calls.yaml
        date: 2026-12-26
        strength: recorded
      separated_results:
        source: pydantic/pydantic-ai tests/models/cassettes/test_deepseek_responses/test_deepseek_responses_rejects_interleaved_function_calls.yaml
        date: 2026-12-26
        strength: recorded
    usage:
      details: [cached, reasoning]
      source: pydantic/pydantic-ai tests/models/cassettes/test_deepseek_responses/test_deepseek_responses[function_tool_stream].yaml
      date: 2026-12-26
      strength: recorded
