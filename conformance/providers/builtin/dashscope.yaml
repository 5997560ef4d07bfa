title: Alibaba DashScope
endpoint:
  url: https://dashscope-intl.aliyuncs.com/compatible-mode/v1
  key_variable: DASHSCOPE_API_KEY
  hosts: [dashscope-us.aliyuncs.com]
  source: anomalyco/models.dev providers/alibaba/provider.toml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning_content
  source: maruel/genai providers/alibaba/testdata/TestClient/US/Scoreboard/qwen3.8-max_thinking/GenStream-Tools-SquareRoot-1-any.yaml
  date: 2026-08-17
  strength: recorded
thinking:
  enable: {enable_thinking: true}
  disable: {enable_thinking: false}
  note: Only hybrid models can be switched.
  source: https://www.alibabacloud.com/help/en/model-studio/deep-thinking
  date: 2026-09-23
  strength: documented
echo:
  level: may
  field: reasoning_content
  note: Qwen 3.6 and 3.7 read it if the request sets preserve_thinking.
  source: https://github.com/QwenLM/qwen-code/pull/5637
  date: 2026-09-23
  strength: documented
tool_calls:
  later_id: empty
  source: vercel/ai packages/alibaba/src/__fixtures__/alibaba-tool-call.chunks.txt
  date: 2026-02-10
  strength: recorded
usage:
  placement: tail
  details: [cached, reasoning]
  source: vercel/ai packages/alibaba/src/__fixtures__/alibaba-tool-call.chunks.txt
  date: 2026-02-10
  strength: recorded
cache:
  marks: [cache_control]
  source: https://www.alibabacloud.com/help/en/model-studio/context-cache
  date: 2026-12-31
  strength: documented
refuses:
  developer_role:
    message: The role developer is not one of system, user, assistant and tool.
    source: https://github.com/DayuanJiang/next-ai-draw-io/issues/304
    date: 2025-12-18
    strength: recorded
  forced_tool_while_thinking:
    message: While the model thinks, tool_choice cannot force a call.
    source: maruel/genai providers/alibaba/testdata/TestClient/Intl/Scoreboard/qwen3.8-max_thinking/GenStream-Tools-SquareRoot-1.yaml
    date: 2026-09-23
    strength: recorded
departures:
  - rule: wire.tool-fragment-identity
    scenarios: [empty-id-starts-new-call, empty-tool-fragment]
    source: vercel/ai packages/alibaba/src/__fixtures__/alibaba-tool-call.chunks.txt
    date: 2026-02-10
    strength: recorded
overrides:
  - models: ["qwen3.[5-9]*", "qwen[4-9]*"]
    thinking:
      enable: {enable_thinking: true}
      disable: {enable_thinking: false}
      default: true
      source: https://github.com/langgenius/dify-official-plugins/pull/2628
      date: 2026-12-31
      strength: reported
protocols:
  messages:
    endpoint:
      url: https://dashscope-intl.aliyuncs.com/apps/anthropic/v1
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/alibaba-messages/qwen-3-8-max-obeys-named-tool-choice.json
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/alibaba-messages/qwen-3-8-max-obeys-named-tool-choice.json
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.finish-calls
        scenarios: [messages-end-turn-with-call]
        source: anomalyco/opencode packages/ai/test/fixtures/recordings/alibaba-messages/qwen-3-8-max-obeys-named-tool-choice.json
        date: 2026-12-26
        strength: recorded
    usage:
      details: [cached, cache_write]
      source: anomalyco/opencode packages/ai/test/fixtures/recordings/alibaba-messages/qwen-3-8-max-obeys-named-tool-choice.json
      date: 2026-12-26
      strength: recorded
  responses:
    endpoint:
      url: https://dashscope-intl.aliyuncs.com/compatible-mode/v1
      source: anomalyco/models.dev providers/alibaba/provider.toml
      date: 2026-12-26
      strength: reported
    echo:
      level: should
      own_only: true
      note: This is the protocol's rule. Nothing more is known of this provider.
      source: openai/openai-python src/openai/types/responses/response_reasoning_item.py
      date: 2026-12-26
      strength: documented
