title: Azure AI Foundry, with models of other makers
extends: azure
endpoint:
  key_variable: AZURE_OPENAI_API_KEY
  hosts: ["*.services.ai.azure.com"]
  source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_real_error_scenarios_azure_grok-4-1-fast-non-reasoning_handles_context_length_exceeded_errors.yml
  date: 2026-09-23
  strength: recorded
reasoning:
  field: reasoning_content
  source: vercel/ai packages/azure/src/__fixtures__/azure-deepseek-reasoning.1.json
  date: 2026-06-09
  strength: recorded
# What is known of OpenAI's models does not carry over.
openai_models: false
thinking: {}
echo: {}
token_limit: {}
refuses: {}
overrides: []
protocols:
  messages:
    echo:
      level: should
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: anthropics/anthropic-sdk-python src/anthropic/types/thinking_block.py
      date: 2026-12-26
      strength: documented
