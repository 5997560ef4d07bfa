title: OpenCode Zen
endpoint:
  url: https://opencode.ai/zen/v1
  key_variable: OPENCODE_API_KEY
  source: anomalyco/models.dev providers/opencode/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning_content
  note: One model name may be served by several upstreams, and some of them send no reasoning.
  source: jeremychone/rust-genai tests/data/yakbak/opencode_go/openai_stream/response_000.txt
  date: 2026-05-01
  strength: recorded
usage:
  placement: finish
  details: [cached, cache_write]
  source: jeremychone/rust-genai tests/data/yakbak/opencode_go/openai_stream/response_000.txt
  date: 2026-05-01
  strength: recorded
headers:
  - name: x-opencode-session
    note: Only opencode-go is known to refuse a request without it.
    source: https://github.com/anomalyco/opencode/issues/47763
    date: 2026-09-06
    strength: reported
framing:
  last_frame: {choices: [], cost: "0"}
  role_on_every_delta: true
  source: jeremychone/rust-genai tests/data/yakbak/opencode_go/openai_stream/response_000.txt
  date: 2026-05-01
  strength: recorded
errors:
  body: {type: error, error: {type: RequestError, message: $message}}
  note: The inner type names the cause.
  source: https://github.com/anomalyco/opencode/issues/47763
  date: 2026-09-06
  strength: reported
departures:
  - rule: wire.after-done
    note: The frame with the cost can follow [DONE].
    source: jeremychone/rust-genai tests/data/yakbak/opencode_go/openai_stream/response_000.txt
    date: 2026-05-01
    strength: recorded
  - rule: wire.usage-sum
    note: Reasoning tokens can exceed output tokens.
    source: https://github.com/anomalyco/opencode/issues/24268
    date: 2026-09-23
    strength: reported
protocols:
  messages:
    endpoint:
      url: https://opencode.ai/zen/v1
      source: anomalyco/models.dev providers/opencode/provider.toml
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: anthropics/anthropic-sdk-python src/anthropic/types/thinking_block.py
      date: 2026-12-26
      strength: documented
    usage:
      details: [cached, cache_write]
      source: jeremychone/rust-genai tests/data/yakbak/opencode_go/minimax_stream/response_000.txt
      date: 2026-12-26
      strength: recorded
  responses:
    endpoint:
      url: https://opencode.ai/zen/v1
      source: anomalyco/models.dev providers/opencode/provider.toml
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      own_only: true
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: documented
