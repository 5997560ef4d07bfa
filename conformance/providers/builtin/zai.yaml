title: Z.ai
endpoint:
  url: https://api.z.ai/api/paas/v4
  key_variable: ZAI_API_KEY
  other_key_variables: [ZHIPU_API_KEY]
  source: https://docs.z.ai/guides/develop/openai/python
  date: 2026-12-26
  strength: documented
reasoning:
  field: reasoning_content
  source: pydantic/pydantic-ai tests/models/cassettes/test_zai/test_zai_thinking_stream.yaml
  date: 2026-06-30
  strength: recorded
thinking:
  enable: {thinking: {type: enabled}}
  disable: {thinking: {type: disabled}}
  default: true
  source: https://docs.z.ai/guides/capabilities/thinking-mode.md
  date: 2026-09-23
  strength: documented
echo:
  level: should
  field: reasoning_content
  messages: with_tools
  note: Reasoning from before the last user message is kept only if thinking.clear_thinking is false.
  source: https://docs.z.ai/guides/capabilities/thinking-mode.md
  date: 2026-09-23
  strength: documented
tool_calls:
  whole: true
  source: charmbracelet/fantasy providertests/testdata/TestOpenAICompatibleCommon/zai-glm-4-7-flash/multi_tool_streaming.yaml
  date: 2026-03-12
  strength: recorded
usage:
  placement: finish
  details: [cached, reasoning]
  source: pydantic/pydantic-ai tests/models/cassettes/test_zai/test_zai_thinking_stream.yaml
  date: 2026-06-30
  strength: recorded
token_limit:
  field: max_tokens
  source: charmbracelet/fantasy providertests/testdata/TestOpenAICompatibleCommon/zai-glm-4-7-flash/tool.yaml
  date: 2026-03-12
  strength: recorded
refuses:
  json_schema:
    message: response_format has to be text or json_object.
    note: The reference lists only these. We have no recording of the answer to another.
    source: https://docs.z.ai/api-reference/llm/chat-completion.md
    date: 2026-12-26
    strength: documented
  forced_tool:
    message: tool_choice has to be auto.
    note: The reference lists only this. We have no recording of the answer to another.
    source: https://docs.z.ai/api-reference/llm/chat-completion.md
    date: 2026-12-26
    strength: documented
framing:
  role_on_every_delta: true
  finish_reasons: [network_error]
  note: The finish reason is from https://github.com/earendil-works/pi/issues/2313.
  source: pydantic/pydantic-ai tests/models/cassettes/test_zai/test_zai_thinking_stream.yaml
  date: 2026-06-30
  strength: recorded
errors:
  body: {error: {code: "1210", message: $message}}
  note: The code names the cause; 1210 is a bad parameter. An empty balance comes with status 429.
  source: https://docs.z.ai/api-reference/api-code
  date: 2026-09-23
  strength: documented
overrides:
  - models: ["glm-5.[3-9]*", "glm-[6-9]*"]
    thinking:
      enable: {thinking: {type: enabled}}
      lowest: {thinking: {type: enabled}, reasoning_effort: low}
      default: true
      source: https://docs.z.ai/guides/llm/glm-5.3
      date: 2026-12-31
      strength: documented
  # It made the named call in each of charmbracelet/fantasy's TestOpenAICompatObjectGeneration recordings.
  - models: ["glm-4.7*"]
    accepts: [forced_tool]
protocols:
  messages:
    endpoint:
      url: https://api.z.ai/api/anthropic/v1
      source: anomalyco/models.dev providers/zai/provider.toml
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: anthropics/anthropic-sdk-python src/anthropic/types/thinking_block.py
      date: 2026-12-26
      strength: documented
    usage:
      placement: finish
      source: https://github.com/zai-org/GLM-5/issues/139
      date: 2026-12-26
      strength: reported
