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
  note: With stream_options.continuous_usage_stats, every frame has running totals too.
  source: vLLM 0.30.0, run on loopback
  date: 2026-12-25
  strength: recorded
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
