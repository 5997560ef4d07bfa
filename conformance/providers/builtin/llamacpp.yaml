title: llama.cpp server
endpoint:
  url: http://localhost:8080/v1
  key_optional: true
  source: charmbracelet/fantasy providertests/testdata/TestOpenAICompatibleCommon/llama-cpp-gpt-oss/tool.yaml
  date: 2025-11-11
  strength: recorded
reasoning:
  field: reasoning_content
  think_tags: true
  note: Some values of reasoning_format leave the tags in the text.
  source: llama.cpp b9222, run on loopback
  date: 2026-12-25
  strength: recorded
thinking:
  enable: {chat_template_kwargs: {enable_thinking: true}}
  disable: {chat_template_kwargs: {enable_thinking: false}}
  source: llama.cpp b9222, run on loopback
  date: 2026-12-25
  strength: recorded
echo:
  level: should
  field: reasoning_content
  note: This field adds to the prompt's tokens. `reasoning` is dropped without an error.
  source: llama.cpp b9222, run on loopback
  date: 2026-12-25
  strength: recorded
usage:
  placement: tail
  details: [cached]
  source: 0xPlaygrounds/rig tests/cassettes/llamacpp/streaming_tools/streaming_tools_smoke.yaml
  date: 2026-09-23
  strength: recorded
framing:
  keep_alive: ":"
  source: https://github.com/ggml-org/llama.cpp/pull/24013
  date: 2026-06-02
  strength: documented
errors:
  body: {error: {code: $status, message: $message, type: invalid_request_error}}
  note: The type names the cause.
  source: maruel/genai providers/llamacpp/testdata/TestClient/Scoreboard/ggml-org/Qwen3-ASR-0.6B-GGUF/Qwen3-ASR-0.6B-Q8_0.gguf/GenSyncMultiModal-Image-jpg-URL.yaml
  date: 2026-09-23
  strength: recorded
overrides:
  - when: {reasoning_format: none}
    reasoning:
      field: think_tags
      source: ggml-org/llama.cpp tools/server/server-task.cpp
      date: 2026-09-23
      strength: documented
    departures:
      - rule: wire.think-tags
        source: ggml-org/llama.cpp tools/server/server-task.cpp
        date: 2026-09-23
        strength: documented
protocols:
  messages:
    endpoint:
      url: http://localhost:8080/v1
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    framing:
      ping: false
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    thinking:
      enable: {thinking: {type: enabled, budget_tokens: 1024}}
      disable: {chat_template_kwargs: {enable_thinking: false}}
      note: "`thinking: {type: disabled}` is accepted and ignored."
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    signatures:
      on_thinking: false
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    usage:
      placement: tail
      details: [cached]
      note: Input counts are only in message_start.
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.block-closed
        scenarios: [messages-blocks-overlap]
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
  responses:
    endpoint:
      url: http://localhost:8080/v1
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      field: reasoning_text
      source: ggml-org/llama.cpp tools/server/server-chat.cpp
      date: 2026-12-26
      strength: documented
    reasoning:
      field: reasoning_text
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    thinking:
      enable: {chat_template_kwargs: {enable_thinking: true}}
      disable: {chat_template_kwargs: {enable_thinking: false}}
      source: ggml-org/llama.cpp tools/server/server-chat.cpp
      date: 2026-12-26
      strength: documented
    usage:
      details: [cached]
      source: llama.cpp b9222, run on loopback
      date: 2026-12-26
      strength: recorded
    refuses:
      previous_response_id:
        message: This server keeps no responses.
        source: ggml-org/llama.cpp tools/server/server-chat.cpp
        date: 2026-12-26
        strength: documented
    departures:
      - rule: wire.event-indexes
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
      - rule: wire.cap-status
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
      - rule: wire.finish-length
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
      - rule: wire.sequence-number
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
      - rule: wire.item-id
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
      - rule: wire.text-events
        source: llama.cpp b9222, run on loopback
        date: 2026-12-26
        strength: recorded
