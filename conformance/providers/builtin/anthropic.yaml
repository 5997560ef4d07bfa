title: Anthropic
default_protocol: messages
endpoint:
  url: https://api.anthropic.com/v1
  key_variable: ANTHROPIC_API_KEY
  source: https://platform.claude.com/docs/en/api/openai-sdk
  date: 2026-12-26
  strength: documented
reasoning:
  field: none
  note: Only Messages returns the thinking.
  source: https://platform.claude.com/docs/en/api/openai-sdk
  date: 2026-12-26
  strength: documented
usage:
  details: false
  source: https://platform.claude.com/docs/en/api/openai-sdk
  date: 2026-12-26
  strength: documented
departures:
  - rule: wire.json-mode
    note: response_format is accepted and ignored.
    source: https://platform.claude.com/docs/en/api/openai-sdk
    date: 2026-12-26
    strength: documented
protocols:
  messages:
    endpoint:
      url: https://api.anthropic.com/v1
      source: anthropics/anthropic-sdk-python src/anthropic/_client.py
      date: 2026-12-26
      strength: documented
    thinking:
      enable: {thinking: {type: adaptive, display: summarized}}
      disable: {thinking: {type: disabled}}
      source: https://platform.claude.com/docs/build-with-claude/thinking-troubleshooting
      date: 2026-12-26
      strength: documented
    echo:
      level: should
      own_only: true
      note: Signed thinking of a turn that is still calling tools has to go back; see signatures.
      source: anthropics/anthropic-sdk-python src/anthropic/types/thinking_block.py
      date: 2026-12-26
      strength: documented
    signatures:
      missing:
        message: Thinking blocks in the latest assistant message cannot be modified or left out.
        source: https://github.com/BerriAI/litellm/issues/23137
        date: 2026-12-26
        strength: reported
      bound:
        message: "Invalid `signature` in `thinking` block. The block is bound to a different conversation."
        note: Enforced by default for accounts made since 2026-08-31. A model that no override names is taken to be new.
        source: https://platform.claude.com/docs/en/build-with-claude/preserved-thinking
        date: 2026-12-31
        strength: documented
      source: anthropics/anthropic-sdk-python src/anthropic/types/thinking_block.py
      date: 2026-12-26
      strength: documented
    media:
      image:
        max_bytes: 10485760
        checks_type: true
        source: https://platform.claude.com/docs/en/build-with-claude/vision
        date: 2026-12-31
        strength: documented
    schemas:
      tools:
        top_keywords: [oneOf, allOf, anyOf]
        object_at_top: true
        source: https://github.com/anthropics/claude-code/issues/5319
        date: 2025-08-07
        strength: recorded
      strict:
        keywords: [oneOf, not, minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, maxItems]
        closed_objects: true
        recursion: false
        source: https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules
        date: 2026-12-31
        strength: documented
    cache:
      max_marks: 4
      ttl_order: [1h, 5m]
      note: For the number, see Wei-Shaw/sub2api#176.
      source: https://github.com/headroomlabs-ai/headroom/issues/2939
      date: 2026-08-12
      strength: recorded
    refuses:
      invalid_values: &validates
        note: The API validates the whole body against the types that its SDK is generated from.
        source: anthropics/anthropic-sdk-python src/anthropic/types/beta/message_create_params.py
        date: 2026-12-31
        strength: documented
      null_values: *validates
      unknown_parameters: *validates
      unknown_fields: *validates
      unknown_types: *validates
      misplaced_system:
        message: A system message has to follow a user turn, and be last or come before an assistant turn.
        source: https://platform.claude.com/docs/en/build-with-claude/mid-conversation-system-messages
        date: 2026-12-31
        strength: documented
      unpaired_calls:
        message: tool_use ids were found without tool_result blocks in the next message.
        source: https://github.com/MoonshotAI/kosong/issues/45
        date: 2026-12-26
        strength: reported
      empty_assistant:
        message: Every message but a final assistant message must have non-empty content.
        source: https://github.com/anthropics/claude-code/issues/6774
        date: 2025-08-28
        strength: recorded
      invalid_blocks:
        message: A content block has an unknown type, a missing or extra field, or no text.
        source: https://github.com/anthropics/claude-code/issues/59812
        date: 2026-05-16
        strength: recorded
    overrides:
      - models: ["claude-3*", "claude-haiku-4*", "claude-sonnet-4*", "claude-opus-4-[0-7]*"]
        refuses:
          later_system:
            message: role 'system' is not supported on this model
            source: https://docs.rs/gproxy-transform/2.6.1/src/gproxy_transform/transform/common/claude_mid_conv_system.rs.html
            date: 2026-12-31
            strength: reported
      - models: ["claude-3*", "claude-*-4", "claude-*-4-0*", "claude-*-4-1*", "claude-*-4-2025*", "claude-*-4-5*"]
        thinking:
          enable: {thinking: {type: enabled, budget_tokens: 1024}}
          disable: {thinking: {type: disabled}}
          default: false
          budget_below_cap: true
          source: https://platform.claude.com/docs/build-with-claude/thinking-troubleshooting
          date: 2026-12-26
          strength: documented
      - models: ["claude-3*", "claude-*-4", "claude-*-4-*", "claude-opus-5", "claude-sonnet-5", "claude-fable-5",
                 "claude-mythos-5", "claude-*-5-20*"]
        signatures:
          missing:
            message: Thinking blocks in the latest assistant message cannot be modified or left out.
            source: https://github.com/BerriAI/litellm/issues/23137
            date: 2026-12-26
            strength: reported
          note: Thinking is bound to its prefix only from Claude Fable 5.1 on.
          source: https://platform.claude.com/docs/en/build-with-claude/preserved-thinking
          date: 2026-12-31
          strength: documented
      - models: ["claude-fable-*", "claude-mythos-*", "claude-opus-5-[5-9]*", "claude-sonnet-5-[6-9]*",
                 "claude-opus-[6-9]*", "claude-sonnet-[6-9]*"]
        thinking:
          enable: {thinking: {type: adaptive, display: summarized}}
          lowest: {output_config: {effort: low}}
          default: true
          source: https://platform.claude.com/docs/en/build-with-claude/thinking/turn-off/troubleshooting
          date: 2026-12-31
          strength: documented
      - models: ["claude-sonnet-5-5*"]
        thinking:
          enable: {thinking: {type: adaptive, display: summarized}}
          disable: {thinking: {type: between_tools}}
          default: true
          source: https://platform.claude.com/docs/en/models/sonnet-5-5/whats-new-sonnet-5-5
          date: 2026-12-31
          strength: documented
      - models: ["claude-fable-5-[1-9]*", "claude-mythos-5-[2-9]*", "claude-opus-5-[5-9]*", "claude-sonnet-5-[5-9]*"]
        refuses:
          forced_tool:
            message: This model does not take a tool_choice that forces a call.
            source: langchain-ai/langchain libs/partners/anthropic/langchain_anthropic/chat_models.py
            date: 2026-12-31
            strength: documented
      - when: {thinking: {type: enabled}}
        refuses:
          forced_tool_while_thinking:
            message: Thinking may not be enabled when tool_choice forces tool use.
            source: https://github.com/can1357/oh-my-pi/issues/341
            date: 2026-03-09
            strength: recorded
