title: Any OpenAI-compatible endpoint
endpoint:
  key_optional: true
echo:
  level: should
  note: >-
    Nothing is known of this endpoint. Anything may arrive, counts and think tags are left as sent, and reasoning
    should go back on every assistant message that had some, in the field that it came in.
cache:
  marks: [cache_control, prompt_cache_breakpoint]
protocols:
  messages:
    thinking:
      enable: {thinking: {type: enabled, budget_tokens: 1024}}
      disable: {thinking: {type: disabled}}
    echo:
      level: should
      own_only: true
      note: An unknown endpoint is held to Anthropic's own rules, since it may pass requests on to Anthropic.
    signatures:
      missing:
        message: Thinking blocks in the latest assistant message cannot be modified or left out.
    cache:
      max_marks: 4
      ttl_order: [1h, 5m]
    refuses:
      invalid_values: {}
      misplaced_system: {}
      unpaired_calls:
        message: tool_use ids were found without tool_result blocks in the next message.
      empty_assistant:
        message: Every message but a final assistant message must have non-empty content.
      invalid_blocks:
        message: A content block has an unknown type, a missing or extra field, or no text.
    overrides:
      - models: ["*claude-fable-5?[1-9]*", "*claude-opus-5?[5-9]*", "*claude-sonnet-5?[5-9]*", "*claude-haiku-5?[5-9]*"]
        signatures:
          missing:
            message: Thinking blocks in the latest assistant message cannot be modified or left out.
          bound:
            message: "Invalid `signature` in `thinking` block. The block is bound to a different conversation."
  responses:
    echo:
      level: should
      own_only: true
      note: An unknown endpoint is held to what OpenAI, which defines the format, requires of a request.
    cache:
      marks: [prompt_cache_breakpoint]
    refuses:
      unpaired_reasoning: {}
      unknown_items: {}
      unpaired_calls: {}
  gemini:
    thinking:
      enable: {generationConfig: {thinkingConfig: {includeThoughts: true}}}
      disable: {generationConfig: {thinkingConfig: {thinkingBudget: 0}}}
    signatures:
      on_tool_call: true
      on_text: true
      placeholder: {thoughtSignature: skip_thought_signature_validator}
      note: An unknown endpoint is held to the rules of Gemini 3, since it may pass requests on to Google.
      missing:
        message: Function call is missing a thought_signature in functionCall parts.
    refuses:
      invalid_values: {}
      invalid_blocks: {}
      empty_assistant: {}
      unpaired_calls: {}
      separated_results: {}
      leading_call: {}
      beyond_openapi: {}
    overrides:
      - models: ["*gemini-[12]*"]
        signatures: {on_tool_call: true}
        tool_calls: {ids: false}
  converse:
    echo:
      level: may
      own_only: true
      note: An unknown endpoint is held to what Bedrock requires for every model, since it may pass requests on.
    signatures: {on_thinking: false}
    tool_ids: {pattern: "[a-zA-Z0-9_.:-]{1,64}"}
    usage: {details: [cached, cache_write], on_request: false}
    cache:
      max_marks: 4
      ttl_order: [1h, 5m]
    refuses:
      invalid_values: {}
      unpaired_calls: {}
      calls_without_tools: {}
      empty_assistant: {}
      blank_text: {}
      document_names: {}
    overrides:
      - models: ["*anthropic.*"]
        thinking:
          enable: {additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 1024}}}
          disable: {additionalModelRequestFields: {thinking: {type: disabled}}}
        echo: {level: should, own_only: true}
        signatures:
          missing:
            message: Thinking blocks in the latest assistant message cannot be modified or left out.
