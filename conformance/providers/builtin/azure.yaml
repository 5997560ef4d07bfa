title: Azure OpenAI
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
echo:
  level: never
  source: openai/openai-python src/openai/types/chat/chat_completion_assistant_message_param.py
  date: 2026-09-23
  strength: documented
usage:
  placement: tail
  source: vercel/ai packages/openai/src/chat/__fixtures__/azure-model-router.1.chunks.txt
  date: 2025-11-05
  strength: recorded
token_limit:
  field: max_completion_tokens
  source: charmbracelet/fantasy providertests/testdata/TestAzureCommon/azure-o4-mini/tool.yaml
  date: 2026-06-24
  strength: recorded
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
