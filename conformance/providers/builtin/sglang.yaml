title: SGLang
endpoint:
  key_optional: true
  note: Self-hosted, so give the URL of your server.
  source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
  date: 2026-09-23
  strength: documented
reasoning:
  field: reasoning_content
  think_tags: true
  note: The tags stay in the text if separate_reasoning is false.
  source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
  date: 2026-09-23
  strength: documented
thinking:
  enable: {chat_template_kwargs: {enable_thinking: true}}
  disable: {chat_template_kwargs: {enable_thinking: false}}
  note: The chat template reads the switch, and some call it `thinking`. reasoning_effort sets both.
  source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
  date: 2026-09-23
  strength: documented
echo:
  level: should
  field: reasoning_content
  note: A message in the history has no field called `reasoning`.
  source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
  date: 2026-09-23
  strength: documented
usage:
  placement: tail
  details: [cached]
  source: https://github.com/sgl-project/sglang/pull/12241
  date: 2025-10-28
  strength: documented
framing:
  finish_reasons: [abort]
  source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
  date: 2026-09-23
  strength: documented
extensions:
  paths: [messages.tool_calls.type]
  note: It sends calls without a type, and takes them back so.
  source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
  date: 2026-12-31
  strength: documented
overrides:
  - when: {separate_reasoning: false}
    reasoning:
      field: think_tags
      source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
      date: 2026-09-23
      strength: documented
    departures:
      - rule: wire.think-tags
        source: sgl-project/sglang python/sglang/srt/entrypoints/openai/protocol.py
        date: 2026-09-23
        strength: documented
  - when: {stream_options: {include_usage: true, continuous_usage_stats: true}}
    usage:
      placement: every_frame
      also: tail
      details: [cached]
      source: https://github.com/sgl-project/sglang/pull/12241
      date: 2025-10-28
      strength: documented
    departures:
      - rule: wire.usage-once
        source: https://github.com/sgl-project/sglang/pull/12241
        date: 2025-10-28
        strength: documented
