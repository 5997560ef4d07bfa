title: Mistral in 2025, when it refused stream_options
extends: mistral
refuses:
  stream_options:
    status: 422
    message: stream_options is not a known field.
    source: https://github.com/avante-corp/avante.nvim/issues/2347
    date: 2025-06-27
    strength: recorded
  max_completion_tokens:
    status: 422
    message: max_completion_tokens is not a known field.
    source: https://github.com/editor-code-assistant/eca/issues/231
    date: 2025-12-12
    strength: recorded
  seed:
    status: 422
    message: seed is not a known field.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: documented
  message_name:
    status: 422
    message: name is not a known field of a user message.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: documented
  cache_marks:
    status: 422
    message: cache_control is not a known field.
    note: The request types have no such field, and unknown fields are refused.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: reported
  empty_assistant:
    message: An assistant message needs content or tool calls.
    note: The request types allow it, but many users report this answer.
    source: mistralai/client-python, release 3.12.0
    date: 2026-12-26
    strength: reported
