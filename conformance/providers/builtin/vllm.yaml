title: vLLM
endpoint:
  url: http://localhost:8000/v1
  key_variable: VLLM_API_KEY
  key_optional: true
  source: bytedance/deer-flow config.example.yaml
  date: 2026-09-23
  strength: reported
reasoning:
  field: reasoning
  think_tags: true
  note: Without --reasoning-parser the tags stay in the text. For releases from before 2026, see vllm-2025.
  source: vLLM 0.30.0, run on loopback
  date: 2026-12-25
  strength: recorded
thinking:
  enable: {chat_template_kwargs: {enable_thinking: true}}
  disable: {chat_template_kwargs: {enable_thinking: false}}
  note: The chat template reads the switch. Those of DeepSeek-V3.1 and Granite call it `thinking`.
  source: vllm-project/vllm docs/features/reasoning_outputs.md
  date: 2026-09-23
  strength: documented
echo:
  level: should
  field: reasoning
  also: [reasoning_content]
  note: Either field adds to the prompt's tokens. Some releases of 2026 dropped reasoning_content without an error.
  source: vLLM 0.30.0, run on loopback
  date: 2026-12-25
  strength: recorded
tool_calls:
  first_arguments: false
  source: vLLM 0.30.0, run on loopback
  date: 2026-12-25
  strength: recorded
usage:
  placement: tail
  details: false
  source: vLLM 0.30.0, run on loopback
  date: 2026-12-25
  strength: recorded
refuses:
  later_system:
    message: System message must be at the beginning.
    note: The chat template decides. Those of Qwen3.5 and later refuse it, and an unknown model is taken to.
    source: https://github.com/vllm-project/vllm/issues/41114
    date: 2026-04-28
    strength: recorded
  invalid_arguments:
    message: The arguments of a tool call are not valid JSON.
    note: Seen on 0.23 to 0.25. A fix has since been merged.
    source: https://github.com/vllm-project/vllm/pull/48922
    date: 2026-07-17
    strength: recorded
  empty_tools:
    message: tools cannot be an empty list.
    source: https://github.com/vllm-project/vllm/pull/39780
    date: 2026-04-14
    strength: documented
framing:
  finish_reasons: [abort, repetition]
  source: https://github.com/vllm-project/vllm/pull/53270
  date: 2026-09-23
  strength: reported
errors:
  body: {error: {message: $message, type: BadRequestError, param: null, code: $status}}
  note: The type names the cause.
  source: vLLM 0.30.0, run on loopback
  date: 2026-12-25
  strength: recorded
departures:
  - rule: wire.usage-once
    scenarios: [cumulative-usage-frames]
    note: A server that is started with --enable-force-include-usage sends running totals to every client.
    source: vllm-project/vllm vllm/entrypoints/serve/utils/api_utils.py
    date: 2026-09-23
    strength: documented
overrides:
  - models: ["*llama*", "*gpt-oss*", "*deepseek*", "*glm*", "*kimi*", "*granite*", "*smol*", "*qwen2*", "*qwen3-*"]
    accepts: [later_system]
  - when: {stream_options: {include_usage: true, continuous_usage_stats: true}}
    usage:
      placement: every_frame
      also: tail
      details: false
      source: vLLM 0.30.0, run on loopback
      date: 2026-12-25
      strength: recorded
protocols:
  messages:
    endpoint:
      url: http://localhost:8000/v1
      source: vllm-project/agentic-api crates/agentic-server-core/tests/cassettes/messages/tool-choice/messages-client-Qwen-Qwen3-4B-streaming.yaml
      date: 2026-12-26
      strength: recorded
    framing:
      ping: false
      source: vllm-project/agentic-api crates/agentic-server-core/tests/cassettes/messages/tool-choice/messages-client-Qwen-Qwen3-4B-streaming.yaml
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: vllm-project/agentic-api crates/agentic-server-core/tests/cassettes/messages/tool-choice/messages-client-Qwen-Qwen3-4B-streaming.yaml
      date: 2026-12-26
      strength: recorded
    usage:
      details: false
      source: vllm-project/agentic-api crates/agentic-server-core/tests/cassettes/messages/tool-choice/messages-client-Qwen-Qwen3-4B-streaming.yaml
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.finish-calls
        scenarios: [messages-end-turn-with-call]
        source: vllm-project/agentic-api crates/agentic-server-core/tests/cassettes/messages/tool-choice/messages-client-Qwen-Qwen3-4B-streaming.yaml
        date: 2026-12-26
        strength: recorded
