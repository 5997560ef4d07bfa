title: Amazon Bedrock
endpoint:
  key_variable: AWS_BEARER_TOKEN_BEDROCK
  hosts: ["bedrock-mantle.*.api.aws"]
  note: Each region has a URL of its own, https://bedrock-mantle.REGION.api.aws/openai/v1. Some models are under /v1.
  source: openai/openai-python src/openai/lib/bedrock.py
  date: 2026-12-26
  strength: documented
usage:
  details: false
  note: No recording shows which details come with the counts, so none are simulated.
  source: openai/openai-python src/openai/lib/bedrock.py
  date: 2026-12-26
  strength: documented
protocols:
  responses:
    echo:
      level: should
      own_only: true
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: documented
    usage:
      details: [cached, cache_write, reasoning]
      source: pydantic/pydantic-ai tests/models/cassettes/test_bedrock_mantle/test_reused_tool_call_ids[stream].yaml
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.event-name
        source: pydantic/pydantic-ai tests/models/cassettes/test_bedrock_mantle/test_reused_tool_call_ids[stream].yaml
        date: 2026-12-26
        strength: recorded
      - rule: wire.event-indexes
        source: pydantic/pydantic-ai tests/models/cassettes/test_bedrock_mantle/test_reused_tool_call_ids[stream].yaml
        date: 2026-12-26
        strength: recorded
  converse:
    endpoint:
      url: https://bedrock-runtime.us-east-1.amazonaws.com
      hosts: ["bedrock-runtime.*.amazonaws.com", "bedrock-runtime-fips.*.amazonaws.com"]
      note: Each region has a URL of its own.
      source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
      date: 2026-12-31
      strength: documented
    echo:
      level: may
      own_only: true
      note: What goes back depends on the model's family, which the name of an inference profile does not tell.
      source: langchain-ai/langchain-aws libs/aws/langchain_aws/chat_models/bedrock_converse.py
      date: 2026-12-31
      strength: documented
    signatures:
      on_thinking: false
      note: Only Claude signs.
      source: pydantic/pydantic-ai tests/models/cassettes/test_bedrock
      date: 2026-12-31
      strength: recorded
    tool_ids:
      pattern: "[a-zA-Z0-9_.:-]{1,64}"
      source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
      date: 2026-12-31
      strength: documented
    usage:
      details: [cached, cache_write]
      on_request: false
      source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
      date: 2026-12-31
      strength: documented
    cache:
      max_marks: 4
      ttl_order: [1h, 5m]
      source: https://docs.aws.amazon.com/bedrock/latest/userguide/prompt-caching.html
      date: 2026-12-31
      strength: documented
    refuses:
      invalid_values:
        source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
        date: 2026-12-31
        strength: documented
      document_names:
        message: The document file name can only contain alphanumeric characters, whitespace characters, hyphens, parentheses, and square brackets, and has to be unique.
        source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
        date: 2026-12-31
        strength: documented
      unpaired_calls:
        message: Expected toolResult blocks in the next message, one for each toolUse block.
        source: https://github.com/agno-agi/agno/issues/6694
        date: 2026-12-31
        strength: recorded
      calls_without_tools:
        message: The toolConfig field must be defined when using toolUse and toolResult content blocks.
        source: https://github.com/langchain-ai/langchain-aws/issues/591
        date: 2026-12-31
        strength: recorded
      empty_assistant: &blank
        message: The content of a message is empty, or the text field in a ContentBlock object is blank.
        source: https://github.com/langchain-ai/langchain/issues/26968
        date: 2026-12-31
        strength: recorded
      blank_text: *blank
      cache_after_file:
        source: langchain-ai/langchain-aws libs/aws/langchain_aws/chat_models/bedrock_converse.py
        date: 2026-12-31
        strength: reported
    overrides:
      - models: ["*amazon.*", "*meta.*", "*mistral.*-2[45]0*", "*cohere.*", "*ai21.*", "*writer.*"]
        refuses:
          opening_assistant:
            message: A conversation must start with a user message.
            source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/providers/bedrock.py
            date: 2026-12-31
            strength: reported
      - models: ["*writer.*"]
        refuses:
          tool_status:
            message: This model doesn't support the status field. Remove status and try again.
            source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/providers/bedrock.py
            date: 2026-12-31
            strength: reported
      - models: ["*anthropic.*"]
        thinking:
          enable: {additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 1024}}}
          disable: {additionalModelRequestFields: {thinking: {type: disabled}}}
          budget_below_cap: true
          source: pydantic/pydantic-ai tests/models/cassettes/test_bedrock
          date: 2026-12-31
          strength: recorded
        echo:
          level: should
          own_only: true
          note: Signed thinking of a turn that is still calling tools has to go back; see signatures.
          source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
          date: 2026-12-31
          strength: documented
        signatures:
          missing:
            message: "The model returned the following errors: thinking blocks cannot be modified or left out."
            source: https://github.com/langchain-ai/langchain-aws/issues/844
            date: 2026-12-31
            strength: recorded
          source: boto/botocore botocore/data/bedrock-runtime/2023-09-30/service-2.json
          date: 2026-12-31
          strength: documented
        media:
          audio: &not_taken
            types: []
            source: https://docs.aws.amazon.com/bedrock/latest/userguide/conversation-inference-supported-models-features.html
            date: 2026-12-31
            strength: documented
          video: *not_taken
        schemas:
          strict:
            keywords: [minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, maxItems]
            closed_objects: true
            recursion: false
            max_unions: 16
            note: For the unions, see langchain-ai/langchain-aws#1114.
            source: https://docs.aws.amazon.com/bedrock/latest/userguide/structured-output.html
            date: 2026-12-31
            strength: documented
        refuses:
          trailing_whitespace:
            message: Final assistant content cannot end with trailing whitespace.
            source: https://github.com/langchain-ai/langchain-aws/issues/599
            date: 2026-12-31
            strength: recorded
          files_beside_results:
            source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/providers/bedrock.py
            date: 2026-12-31
            strength: reported
      - models: ["*anthropic.*"]
        when: {additionalModelRequestFields: {thinking: {type: enabled}}}
        refuses:
          forced_tool_while_thinking:
            message: Thinking may not be enabled when tool_choice forces tool use.
            source: https://github.com/langchain-ai/langchain-aws/issues/925
            date: 2026-12-31
            strength: recorded
      - models: ["*claude-opus-4-[7-9]*", "*claude-*[a-z]-5", "*claude-*[a-z]-5-*"]
        thinking:
          enable: {additionalModelRequestFields: {thinking: {type: adaptive}}}
          disable: {additionalModelRequestFields: {thinking: {type: disabled}}}
          source: langchain-ai/langchain-aws libs/aws/langchain_aws/chat_models/bedrock_converse.py
          date: 2026-12-31
          strength: documented
      - models: ["*claude-opus-4-[78]*"]
        parameters:
          refused:
            inferenceConfig.temperature: &sampling
              message: "The model returned the following errors: sampling parameters are deprecated for this model."
              source: https://github.com/langchain-ai/langchain-aws/issues/1094
              date: 2026-12-31
              strength: recorded
            inferenceConfig.topP: *sampling
          source: https://github.com/langchain-ai/langchain-aws/issues/1094
          date: 2026-12-31
          strength: recorded
      - models: ["*claude-fable-5-[1-9]*", "*claude-opus-5-[5-9]*", "*claude-sonnet-5-[5-9]*"]
        refuses:
          forced_tool:
            source: langchain-ai/langchain-aws libs/aws/langchain_aws/chat_models/bedrock_converse.py
            date: 2026-12-31
            strength: reported
      - models: ["*amazon.nova-2*"]
        thinking:
          enable: {additionalModelRequestFields: {reasoningConfig: {type: enabled, maxReasoningEffort: low}}}
          disable: {additionalModelRequestFields: {reasoningConfig: {type: disabled}}}
          source: langchain-ai/langchain-aws libs/aws/langchain_aws/chat_models/bedrock_converse.py
          date: 2026-12-31
          strength: documented
      - models: ["*amazon.nova-[!2]*", "*meta.llama*", "*mistral.mistral-*-240*"]
        reasoning:
          field: none
          source: pydantic/pydantic-ai tests/models/cassettes/test_bedrock
          date: 2026-12-31
          strength: recorded
      - models: ["*meta.llama*", "*mistral.*-2[45]0*"]
        refuses:
          beside_results:
            message: Conversation blocks and tool result blocks cannot be provided in the same turn.
            source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/providers/bedrock.py
            date: 2026-12-31
            strength: reported
      - models: ["*deepseek.r1*"]
        echo:
          level: never
          own_only: true
          source: langchain-ai/langchain-aws libs/aws/langchain_aws/chat_models/bedrock_converse.py
          date: 2026-12-31
          strength: reported
