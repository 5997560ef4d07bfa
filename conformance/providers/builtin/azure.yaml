title: Azure OpenAI
openai_models: true
endpoint:
  key_variable: AZURE_OPENAI_API_KEY
  hosts: ["*.openai.azure.com", "*.cognitiveservices.azure.com"]
  note: Each resource has a URL of its own, such as https://NAME.openai.azure.com/openai/v1.
  source: openai/openai-python src/openai/lib/azure.py
  date: 2026-09-23
  strength: documented
reasoning:
  field: none
  note: This is for OpenAI's models. For those of other makers, see azure-foundry.
  source: charmbracelet/fantasy providertests/testdata/TestAzureCommon/azure-o4-mini/tool.yaml
  date: 2026-06-24
  strength: recorded
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  note: Which efforts are accepted depends on the model.
  source: openai/openai-python src/openai/types/shared/reasoning_effort.py
  date: 2026-12-26
  strength: documented
echo:
  level: never
  source: openai/openai-python src/openai/types/chat/chat_completion_assistant_message_param.py
  date: 2026-09-23
  strength: documented
usage:
  placement: tail
  details: [cached, reasoning, audio_input, audio_output]
  source: vercel/ai packages/openai/src/chat/__fixtures__/azure-model-router.1.chunks.txt
  date: 2025-11-05
  strength: recorded
token_limit:
  field: max_completion_tokens
  source: charmbracelet/fantasy providertests/testdata/TestAzureCommon/azure-o4-mini/tool.yaml
  date: 2026-06-24
  strength: recorded
refuses:
  unpaired_calls:
    message: Each tool call has to be followed by a tool message that answers it.
    source: openai/openai-python src/openai/types/chat/chat_completion_tool_message_param.py
    date: 2026-12-26
    strength: documented
framing:
  first_frame:
    id: ""
    object: ""
    created: 0
    model: ""
    choices: []
    prompt_filter_results: [{prompt_index: 0, content_filter_results: {}}]
  source: vercel/ai packages/openai/src/chat/__fixtures__/azure-model-router.1.chunks.txt
  date: 2025-11-05
  strength: recorded
departures:
  - rule: wire.delta
    note: With the asynchronous content filter, annotation frames have a choice and no delta.
    source: https://github.com/openai/openai-python/issues/1677
    date: 2026-09-23
    strength: reported
# A request names a deployment. If that is not the model's name, extend this file and set `model`.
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
  - models: ["gpt-5.[4-9]*", "gpt-[6-9]*"]
    refuses:
      tools_while_thinking:
        message: This model takes function tools in Chat Completions only if reasoning_effort is none.
        source: https://github.com/openai/openai-openapi/issues/541
        date: 2026-05-18
        strength: reported
  - models: ["gpt-5.[5-9]*", "gpt-[6-9]*"]
    thinking:
      enable: {reasoning_effort: medium}
      disable: {reasoning_effort: none}
      default: true
      note: Recorded for gpt-5.6. langchain-openai's profiles say it of the others.
      source: https://github.com/BerriAI/litellm/pull/34569
      date: 2026-07-24
      strength: reported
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
    reasoning:
      field: reasoning_summary
      source: charmbracelet/fantasy providertests/testdata/TestAzureResponsesCommon/azure-o4-mini/simple_streaming.yaml
      date: 2026-12-26
      strength: recorded
    thinking:
      enable: {reasoning: {effort: medium, summary: auto}}
      disable: {reasoning: {effort: none}}
      note: Assumed from OpenAI, whose models these are.
      source: openai/openai-python src/openai/types/shared/reasoning.py
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      own_only: true
      note: Assumed from OpenAI, whose models these are.
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: reported
    refuses:
      unpaired_reasoning:
        note: Assumed from OpenAI, whose models these are.
        source: pydantic/pydantic-ai tests/models/cassettes/test_openai_responses/test_openai_responses_thinking_with_modified_history.yaml
        date: 2026-12-26
        strength: reported
      unknown_items:
        note: Assumed from OpenAI, whose models these are.
        source: https://github.com/vercel/ai/issues/7543
        date: 2026-12-26
        strength: reported
      unpaired_calls:
        note: Assumed from OpenAI, whose models these are.
        source: https://github.com/tjardoo/openai-client/issues/124
        date: 2026-12-26
        strength: reported
    usage:
      details: [cached, reasoning]
      source: charmbracelet/fantasy providertests/testdata/TestAzureResponsesCommon/azure-o4-mini/simple_streaming.yaml
      date: 2026-12-26
      strength: recorded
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
