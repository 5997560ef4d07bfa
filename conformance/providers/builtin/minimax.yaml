title: MiniMax
endpoint:
  url: https://api.minimax.io/v1
  key_variable: MINIMAX_API_KEY
  source: anomalyco/models.dev providers/minimax/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: think_tags
  source: https://platform.minimax.io/docs/api-reference/text-openai-api
  date: 2026-09-23
  strength: documented
thinking:
  enable: {thinking: {type: adaptive}}
  disable: {thinking: {type: disabled}}
  default: true
  source: https://qiita.com/AIHubMix/items/3a11ef2c449092568f28
  date: 2026-12-31
  strength: reported
echo:
  level: must
  messages: with_tools
  note: The whole message goes back in the form that it came in. No error is known for leaving the reasoning out.
  source: https://platform.minimax.io/docs/api-reference/text-openai-api
  date: 2026-09-23
  strength: documented
tool_calls:
  whole: true
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/minimax-chat/m3-continues-a-tool-loop-with-default-thinking.json
  date: 2026-09-07
  strength: recorded
usage:
  placement: tail
  details: false
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/minimax-chat/m3-continues-a-tool-loop-with-default-thinking.json
  date: 2026-09-07
  strength: recorded
refuses:
  user_names:
    message: All user messages have to carry the same name (2013).
    source: bytedance/deer-flow backend/packages/harness/deerflow/models/patched_minimax.py
    date: 2026-09-23
    strength: recorded
framing:
  role_on_every_delta: true
  done: false
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/minimax-chat/m3-continues-a-tool-loop-with-default-thinking.json
  date: 2026-09-07
  strength: recorded
departures:
  - rule: wire.think-tags
    source: https://platform.minimax.io/docs/api-reference/text-openai-api
    date: 2026-09-23
    strength: documented
  - rule: wire.done
    source: anomalyco/opencode packages/ai/test/fixtures/recordings/minimax-chat/m3-continues-a-tool-loop-with-default-thinking.json
    date: 2026-09-07
    strength: recorded
  - rule: wire.error-status
    note: An error can have status 200, and a base_resp whose status_code is not 0.
    source: https://github.com/infiniflow/ragflow/pull/17292
    date: 2026-09-23
    strength: reported
overrides:
  - when: {reasoning_split: true}
    reasoning:
      field: reasoning_content
      mirror: reasoning_details
      think_tags: true
      signed: false
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/minimax-chat/m3-continues-a-tool-loop-with-default-thinking.json
      date: 2026-09-07
      strength: recorded
    echo:
      level: must
      field: reasoning_details
      also: [reasoning_content]
      messages: with_tools
      source: https://platform.minimax.io/docs/api-reference/text-openai-api
      date: 2026-09-23
      strength: documented
  - models: ["*minimax-m[4-9]*"]
    thinking:
      default: true
      fixed: true
      source: https://qiita.com/AIHubMix/items/3a11ef2c449092568f28
      date: 2026-12-31
      strength: reported
protocols:
  messages:
    endpoint:
      url: https://api.minimax.io/anthropic/v1
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/anthropic-compatible-messages/minimax-m3-anthropic-compatible-tool-call.json
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/anthropic-compatible-messages/minimax-m3-anthropic-compatible-tool-call.json
      date: 2026-12-26
      strength: recorded
    usage:
      placement: finish
      details: [cached, cache_write]
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/anthropic-compatible-messages/minimax-m3-anthropic-compatible-tool-call.json
      date: 2026-12-26
      strength: recorded
