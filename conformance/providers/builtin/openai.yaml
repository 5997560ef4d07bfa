title: OpenAI
openai_models: true
endpoint:
  url: https://api.openai.com/v1
  key_variable: OPENAI_API_KEY
  source: openai/openai-python src/openai/_client.py
  date: 2026-09-23
  strength: documented
reasoning:
  field: none
  note: Models reason, and the tokens are counted, but Chat Completions has no field for the text.
  source: openai/openai-python src/openai/types/chat/chat_completion_chunk.py
  date: 2026-09-23
  strength: documented
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  note: Which efforts are accepted depends on the model.
  source: openai/openai-python src/openai/types/shared/reasoning_effort.py
  date: 2026-09-23
  strength: documented
echo:
  level: never
  source: openai/openai-python src/openai/types/chat/chat_completion_assistant_message_param.py
  date: 2026-09-23
  strength: documented
usage:
  placement: tail
  source: openai/openai-python src/openai/types/chat/chat_completion_stream_options_param.py
  date: 2026-09-23
  strength: documented
token_limit:
  field: max_completion_tokens
  note: max_tokens is deprecated.
  source: openai/openai-python src/openai/types/chat/completion_create_params.py
  date: 2026-09-23
  strength: documented
media:
  image: &image
    types: [image/png, image/jpeg, image/jpg, image/webp, image/gif]
    source: https://developers.openai.com/api/docs/guides/images-vision
    date: 2026-12-31
    strength: documented
  document:
    types: [application/pdf]
    source: maruel/genai providers/openaichat/testdata/TestClient/Scoreboard/gpt-audio/GenSyncMultiModal-Audio-aac-Inline.yaml
    date: 2026-12-31
    strength: recorded
schemas: &schemas
  tools:
    top_keywords: [oneOf, anyOf, allOf, enum, not]
    object_at_top: true
    typed_items: true
    source: https://github.com/langchain-ai/langchainjs/issues/9804
    date: 2026-01-14
    strength: recorded
  strict:
    keywords: [oneOf, allOf, not, if, dependentRequired, dependentSchemas]
    top_keywords: [anyOf]
    object_at_top: true
    closed_objects: true
    all_required: true
    max_depth: 10
    source: https://developers.openai.com/api/docs/guides/structured-outputs
    date: 2026-12-31
    strength: documented
cache: &cache
  marks: [prompt_cache_breakpoint]
  source: openai/openai-python src/openai/types/chat/chat_completion_content_part_text_param.py
  date: 2026-12-31
  strength: documented
refuses:
  invalid_values: &validates
    note: Unknown fields inside a message are ignored in Chat Completions, and refused in Responses.
    source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_model_http_error.yaml
    date: 2026-12-31
    strength: recorded
  unknown_parameters: *validates
  unknown_types: *validates
  tool_images:
    message: Only a user message can hold an image or a file.
    source: openai/openai-python src/openai/types/chat/chat_completion_tool_message_param.py
    date: 2026-12-31
    strength: documented
  unpaired_calls:
    message: Each tool call has to be followed by a tool message that answers it.
    source: https://github.com/KeyserDSoze/Rystem.OpenAi/issues/85
    date: 2024-05-23
    strength: recorded
  empty_tool_calls:
    message: tool_calls cannot be an empty list.
    source: https://github.com/openai/openai-node/pull/1341
    date: 2025-02-20
    strength: documented
  choice_without_tools:
    message: tool_choice is allowed only beside tools.
    source: https://github.com/RageAgainstThePixel/OpenAI-DotNet/issues/479
    date: 2025-07-25
    strength: recorded
overrides:
  - models: ["o[1-9]*", gpt-5, "gpt-5-20*", "gpt-5-mini*", "gpt-5-nano*", "gpt-5.*", "gpt-[6-9]*"]
    refuses:
      stop:
        message: This model does not take stop.
        source: openai/openai-python src/openai/types/chat/completion_create_params.py
        date: 2026-12-26
        strength: documented
      max_tokens:
        message: This model takes max_completion_tokens in place of max_tokens.
        source: openai/openai-python src/openai/types/chat/completion_create_params.py
        date: 2026-12-26
        strength: documented
  - models: ["o1*", "o3-mini*"]
    accepts: [stop]
  - models: ["o1-mini*", "o1-preview*"]
    refuses:
      system_role:
        message: This model does not take the role system.
        source: pydantic/pydantic-ai tests/models/cassettes/test_openai/test_openai_o1_mini_system_role[system].yaml
        date: 2026-12-31
        strength: recorded
  - models: ["gpt-5.[4-9]*", "gpt-[6-9]*"]
    refuses:
      tools_while_thinking:
        message: This model takes function tools in Chat Completions only if reasoning_effort is none.
        source: https://github.com/pipecat-ai/pipecat/issues/4043
        date: 2026-03-16
        strength: recorded
  - models: ["gpt-5.[5-9]*", "gpt-[6-9]*"]
    thinking:
      enable: {reasoning_effort: medium}
      disable: {reasoning_effort: none}
      default: true
      note: Recorded for gpt-5.6. langchain-openai's profiles say it of the others.
      source: https://github.com/BerriAI/litellm/pull/34569
      date: 2026-07-24
      strength: recorded
  - models: ["o[1-9]*", "gpt-[6-9]*-astra*", "gpt-6.[1-9]*-sol*"]
    thinking:
      enable: {reasoning_effort: medium}
      lowest: {reasoning_effort: low}
      default: true
      source: langchain-ai/langchain libs/partners/openai/langchain_openai/data/_profiles.py
      date: 2026-12-31
      strength: reported
  - models: [gpt-5, "gpt-5-20*", "gpt-5-mini*", "gpt-5-nano*"]
    thinking:
      enable: {reasoning_effort: medium}
      lowest: {reasoning_effort: minimal}
      default: true
      source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/profiles/openai.py
      date: 2026-12-31
      strength: reported
protocols:
  responses:
    endpoint:
      url: https://api.openai.com/v1
      source: openai/openai-python src/openai/_client.py
      date: 2026-12-26
      strength: documented
    reasoning:
      field: reasoning_summary
      note: A summary is sent only if reasoning.summary asks for one.
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: documented
    thinking:
      enable: {reasoning: {effort: medium, summary: auto}}
      disable: {reasoning: {effort: none}}
      note: Which efforts are accepted depends on the model.
      source: openai/openai-python src/openai/types/shared/reasoning.py
      date: 2026-12-26
      strength: documented
    echo:
      level: should
      own_only: true
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: documented
    media:
      image: *image
      document:
        types: ["application/*", "text/*", "message/*"]
        source: pydantic/pydantic-ai tests/models/cassettes/test_multimodal_tool_returns/test_multimodal_tool_return_matrix[tool_return_content-url_force_download-audio-openai_responses].yaml
        date: 2026-12-31
        strength: recorded
    schemas: *schemas
    cache: *cache
    refuses:
      invalid_values: *validates
      unknown_parameters: *validates
      unknown_fields: *validates
      unknown_types: *validates
      unpaired_reasoning:
        source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_thinking_with_modified_history.yaml
        date: 2026-12-26
        strength: recorded
      unknown_items:
        source: https://github.com/vercel/ai/issues/7543
        date: 2025-07-25
        strength: recorded
      unpaired_calls:
        source: https://github.com/tjardoo/openai-client/issues/124
        date: 2026-12-26
        strength: reported
    usage:
      details: [cached, cache_write, reasoning]
      source: openai/openai-python src/openai/types/responses/response_usage.py
      date: 2026-12-26
      strength: documented
    overrides:
      - models: ["o[1-9]*", "gpt-[6-9]*-astra*", "gpt-6.[1-9]*-sol*"]
        thinking:
          enable: {reasoning: {effort: medium, summary: auto}}
          lowest: {reasoning: {effort: low}}
          default: true
          source: langchain-ai/langchain libs/partners/openai/langchain_openai/data/_profiles.py
          date: 2026-12-31
          strength: reported
      - models: [gpt-5, "gpt-5-20*", "gpt-5-mini*", "gpt-5-nano*"]
        thinking:
          enable: {reasoning: {effort: medium, summary: auto}}
          lowest: {reasoning: {effort: minimal}}
          default: true
          source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/profiles/openai.py
          date: 2026-12-31
          strength: reported
