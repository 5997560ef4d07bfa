title: xAI
endpoint:
  url: https://api.x.ai/v1
  key_variable: XAI_API_KEY
  source: anomalyco/models.dev providers/xai/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning_content
  note: Only some models send it.
  source: vercel/ai packages/openai-compatible/src/chat/__fixtures__/xai-tool-call.chunks.txt
  date: 2026-02-11
  strength: recorded
thinking:
  enable: {reasoning_effort: high}
  disable: {reasoning_effort: none}
  source: vercel/ai packages/xai/src/xai-chat-language-model-options.ts
  date: 2026-09-23
  strength: reported
tool_calls:
  whole: true
  source: vercel/ai packages/openai-compatible/src/chat/__fixtures__/xai-tool-call.chunks.txt
  date: 2026-02-11
  strength: recorded
usage:
  placement: tail
  reasoning_apart: true
  details: [cached, reasoning, audio_input, audio_output]
  source: vercel/ai packages/openai-compatible/src/chat/__fixtures__/xai-tool-call.chunks.txt
  date: 2026-02-11
  strength: recorded
departures:
  - rule: wire.usage-sum
    note: The total is prompt, completion and reasoning.
    source: vercel/ai packages/openai-compatible/src/chat/__fixtures__/xai-tool-call.chunks.txt
    date: 2026-02-11
    strength: recorded
overrides:
  - models: ["grok-4.[5-9]*", "grok-[5-9]*", "grok-3-mini*"]
    thinking:
      enable: {reasoning_effort: high}
      lowest: {reasoning_effort: low}
      default: true
      source: pydantic/pydantic-ai pydantic_ai_slim/pydantic_ai/profiles/grok.py
      date: 2026-12-31
      strength: reported
protocols:
  responses:
    endpoint:
      url: https://api.x.ai/v1
      source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_with_extended_thinking_xai_grok-3-mini_preserves_thinking_signatures_between_turns_when_provided.yml
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      own_only: true
      source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_with_extended_thinking_xai_grok-3-mini_preserves_thinking_signatures_between_turns_when_provided.yml
      date: 2026-12-26
      strength: recorded
    reasoning:
      field: reasoning_summary
      source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_with_extended_thinking_xai_grok-3-mini_preserves_thinking_signatures_between_turns_when_provided.yml
      date: 2026-12-26
      strength: recorded
    usage:
      details: [cached, reasoning]
      source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_with_extended_thinking_xai_grok-3-mini_preserves_thinking_signatures_between_turns_when_provided.yml
      date: 2026-12-26
      strength: recorded
