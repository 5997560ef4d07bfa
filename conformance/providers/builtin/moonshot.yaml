title: Moonshot Kimi
endpoint:
  url: https://api.moonshot.ai/v1
  key_variable: MOONSHOT_API_KEY
  source: anomalyco/models.dev providers/moonshotai/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning_content
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-chat/k3-respects-tool-choice-required.json
  date: 2026-09-07
  strength: recorded
thinking:
  enable: {thinking: {type: enabled}}
  disable: {thinking: {type: disabled}}
  default: true
  source: https://platform.kimi.ai/docs/guide/use-kimi-k2-thinking-model
  date: 2026-09-23
  strength: documented
echo:
  level: must
  field: reasoning_content
  messages: tool_calls
  missing:
    message: Thinking is on, and an assistant message with tool calls has no reasoning_content.
    source: https://github.com/cloudwego/eino-ext/issues/700
    date: 2026-09-23
    strength: reported
  source: https://platform.kimi.ai/docs/guide/use-kimi-k2-thinking-model
  date: 2026-09-23
  strength: documented
usage:
  placement: tail
  details: [reasoning]
  also: choice
  note: For streams that have only the copy inside the choice, see moonshot-k2.
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-chat/k3-respects-tool-choice-required.json
  date: 2026-09-07
  strength: recorded
token_limit:
  field: max_tokens
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-chat/k3-respects-tool-choice-required.json
  date: 2026-09-07
  strength: recorded
refuses:
  forced_tool_while_thinking:
    message: tool_choice cannot force a call while thinking is on.
    source: https://github.com/UKGovernmentBEIS/inspect_ai/pull/5152
    date: 2026-08-31
    strength: recorded
  empty_assistant:
    message: An assistant message cannot be empty.
    source: https://github.com/MoonshotAI/kimi-code/issues/1985
    date: 2026-07-21
    strength: recorded
departures:
  - rule: wire.usage-once
    scenarios: [usage-counted-twice]
    source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-chat/k3-respects-tool-choice-required.json
    date: 2026-09-07
    strength: recorded
  - rule: wire.usage-place
    source: https://github.com/earendil-works/pi/issues/2017
    date: 2026-03-10
    strength: reported
overrides:
  - models: ["kimi-k3*"]
    when: {tool_choice: required}
    accepts: [forced_tool_while_thinking]
  - models: ["kimi-k3*"]
    thinking:
      lowest: {reasoning_effort: low}
      default: true
      source: https://docs.rs/synaps-engine/0.11.0/src/agent_engine/runtime/openai/catalog/kimi.rs.html
      date: 2026-12-31
      strength: reported
  - models: ["kimi-k2.7-code*"]
    thinking:
      enable: {thinking: {type: enabled}}
      default: true
      fixed: true
      source: https://platform.kimi.ai/docs/guide/use-kimi-k2-thinking-model
      date: 2026-12-31
      strength: documented
  - models: ["kimi-k2.7-code*", "kimi-k3*"]
    echo:
      level: must
      field: reasoning_content
      missing:
        message: Thinking is on, and an assistant message has no reasoning_content.
        source: https://github.com/cloudwego/eino-ext/issues/700
        date: 2026-09-23
        strength: reported
      source: https://platform.kimi.ai/docs/guide/use-kimi-k2-thinking-model
      date: 2026-12-31
      strength: documented
  - when: {thinking: {keep: all}}
    echo:
      level: must
      field: reasoning_content
      missing:
        message: Thinking is on, and an assistant message has no reasoning_content.
        source: https://github.com/cloudwego/eino-ext/issues/700
        date: 2026-09-23
        strength: reported
      source: https://platform.kimi.ai/docs/guide/use-kimi-k2-thinking-model
      date: 2026-12-31
      strength: documented
protocols:
  messages:
    endpoint:
      url: https://api.moonshot.ai/anthropic/v1
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-messages/k3-respects-tool-choice-required.json
      date: 2026-12-26
      strength: recorded
    framing:
      ping: false
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-messages/k3-respects-tool-choice-required.json
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-messages/k3-respects-tool-choice-required.json
      date: 2026-12-26
      strength: recorded
    signatures:
      on_thinking: false
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/moonshot-messages/k3-respects-tool-choice-required.json
      date: 2026-12-26
      strength: recorded
