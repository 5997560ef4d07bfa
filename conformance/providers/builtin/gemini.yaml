title: Gemini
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
protocols:
  gemini:
    endpoint:
      url: https://generativelanguage.googleapis.com/v1beta
      hosts: ["*aiplatform.googleapis.com/*publishers/google/*"]
      note: The other host is Vertex, whose replies have counts only in a stream's last frame.
      source: https://ai.google.dev/api/generate-content
      date: 2026-12-31
      strength: documented
    thinking:
      enable: &thoughts {generationConfig: {thinkingConfig: {includeThoughts: true}}}
      lowest: {generationConfig: {thinkingConfig: {thinkingLevel: low}}}
      default: true
      note: A model that no override names is taken to be Gemini 3 or later.
      source: https://ai.google.dev/gemini-api/docs/thinking
      date: 2026-12-31
      strength: documented
    signatures:
      on_tool_call: true
      on_text: true
      placeholder: {thoughtSignature: skip_thought_signature_validator}
      missing:
        message: Function call is missing a thought_signature in functionCall parts.
        source: https://ai.google.dev/gemini-api/docs/thought-signatures
        date: 2026-12-31
        strength: documented
      source: https://ai.google.dev/gemini-api/docs/thought-signatures
      date: 2026-12-31
      strength: documented
    refuses:
      invalid_values:
        source: https://ai.google.dev/api/generate-content
        date: 2026-12-31
        strength: documented
      invalid_blocks:
        message: A turn has an unknown role, or a part with none of the known fields.
        source: googleapis/python-genai google/genai/types.py
        date: 2026-12-31
        strength: documented
      empty_assistant:
        message: contents.parts must not be empty.
        source: https://github.com/langchain-ai/langchainjs/issues/9987
        date: 2026-12-31
        strength: recorded
      unpaired_calls:
        message: Please ensure that function response turn comes immediately after a function call turn.
        source: https://github.com/google-gemini/gemini-cli/issues/26691
        date: 2026-12-31
        strength: recorded
      separated_results:
        message: Please ensure that the number of function response parts is equal to the number of function call parts.
        source: https://github.com/agentscope-ai/agentscope/issues/2628
        date: 2026-12-31
        strength: recorded
      leading_call:
        message: Please ensure that function call turn comes immediately after a user turn or after a function response turn.
        source: https://github.com/langchain-ai/langchainjs/issues/9272
        date: 2026-12-31
        strength: recorded
      beyond_openapi:
        source: https://github.com/zed-industries/zed/issues/44875
        date: 2026-12-31
        strength: recorded
    overrides:
      - models: ["*gemini-[12]*", "*gemma*", "*-latest"]
        signatures:
          on_tool_call: true
          note: Only Gemini 3 and later refuse a call without its signature. An alias may name an earlier model.
          source: https://ai.google.dev/gemini-api/docs/thought-signatures
          date: 2026-12-31
          strength: documented
        tool_calls:
          ids: false
          source: pydantic/pydantic-ai tests/models/cassettes/test_google
          date: 2026-12-31
          strength: recorded
      - models: ["*gemini-2.5-flash*"]
        thinking:
          enable: *thoughts
          disable: {generationConfig: {thinkingConfig: {thinkingBudget: 0}}}
          source: https://ai.google.dev/gemini-api/docs/thinking
          date: 2026-12-31
          strength: documented
      - models: ["*gemini-2.5-pro*"]
        thinking:
          enable: *thoughts
          lowest: {generationConfig: {thinkingConfig: {thinkingBudget: 128}}}
          default: true
          source: https://ai.google.dev/gemini-api/docs/thinking
          date: 2026-12-31
          strength: documented
      - models: ["*gemini-1*", "*gemini-2.0*", "*gemma-[23]*"]
        thinking:
          default: false
          fixed: true
          source: https://ai.google.dev/gemini-api/docs/thinking
          date: 2026-12-31
          strength: documented
      - models: ["*gemini-3.[6-9]-flash*"]
        refuses:
          prefill:
            message: Requests ending with a model turn are not supported.
            source: https://github.com/langchain-ai/langchain-google/issues/1897
            date: 2026-12-31
            strength: recorded
