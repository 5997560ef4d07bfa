title: Gemini, by its OpenAI-compatible endpoint
endpoint:
  url: https://generativelanguage.googleapis.com/v1beta/openai
  key_variable: GEMINI_API_KEY
  source: https://ai.google.dev/gemini-api/docs/openai.md.txt
  date: 2026-09-23
  strength: documented
reasoning:
  field: none
  note: An opaque signature comes in place of the text.
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
  date: 2026-09-28
  strength: recorded
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  source: https://github.com/xesws/socrates-pen/releases/tag/0.22.5
  date: 2026-12-26
  strength: reported
signatures:
  on_tool_call: true
  placeholder: {google: {thought_signature: skip_thought_signature_validator}}
  note: For the placeholder, see https://docs.cloud.google.com/vertex-ai/generative-ai/docs/thought-signatures.
  missing:
    message: A function call of the current turn came back without its thought_signature.
    source: https://discuss.ai.google.dev/t/openai-api-compatibility-broken-due-to-thought-signature-on-gemini-3-pro-preview/109823
    date: 2026-09-23
    strength: reported
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
  date: 2026-09-28
  strength: recorded
tool_calls:
  whole: true
  index: false
  streamed_finish: stop
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
  date: 2026-09-28
  strength: recorded
usage:
  placement: every_frame
  details: false
  reasoning_apart: true
  note: Reasoning tokens show only in total_tokens.
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
  date: 2026-09-28
  strength: recorded
framing:
  role_on_every_delta: true
  source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
  date: 2026-09-28
  strength: recorded
errors:
  body: [{error: {code: $status, message: $message, status: INVALID_ARGUMENT}}]
  source: https://discuss.ai.google.dev/t/openai-api-compatibility-broken-due-to-thought-signature-on-gemini-3-pro-preview/109823
  date: 2026-09-23
  strength: reported
departures:
  - rule: wire.tool-index
    source: https://github.com/noho/dayu-agent/pull/57
    date: 2026-09-23
    strength: reported
  - rule: wire.finish-calls
    source: https://github.com/googleapis/python-genai/issues/2868
    date: 2026-08-17
    strength: reported
  - rule: wire.usage-once
    scenarios: [cumulative-usage-frames]
    source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
    date: 2026-09-28
    strength: recorded
  - rule: wire.usage-sum
    source: anomalyco/opencode packages/ai/test/fixtures/recordings/openai-compatible-chat/gemini-parallel-tool-signatures.json
    date: 2026-09-28
    strength: recorded
  - rule: wire.error-shape
    source: https://discuss.ai.google.dev/t/openai-api-compatibility-broken-due-to-thought-signature-on-gemini-3-pro-preview/109823
    date: 2026-09-23
    strength: reported
overrides:
  - models: ["*gemini-[3-9]*"]
    thinking:
      enable: {reasoning_effort: medium}
      lowest: {reasoning_effort: low}
      default: true
      note: These models cannot be switched off.
      source: https://github.com/xesws/socrates-pen/releases/tag/0.22.5
      date: 2026-12-26
      strength: reported
  - models: ["*gemini-[12]*"]
    signatures:
      on_tool_call: true
      note: Only Gemini 3 and later refuse a call without its signature.
      source: https://docs.cloud.google.com/vertex-ai/generative-ai/docs/thought-signatures
      date: 2026-12-31
      strength: documented
