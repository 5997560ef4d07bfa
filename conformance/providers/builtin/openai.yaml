title: OpenAI
endpoint:
  url: https://api.openai.com/v1
  key_variable: OPENAI_API_KEY
  source: openai/openai-python src/openai/_client.py
  date: 2026-09-23
  strength: documented
reasoning:
  field: none
  note: Models reason, and the tokens are counted, but Chat Completions has no field for the text.
  source: openai/openai-python src/openai/types/chat/chat_completion_chunk.py
  date: 2026-09-23
  strength: documented
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  note: Which efforts are accepted depends on the model.
  source: openai/openai-python src/openai/types/shared/reasoning_effort.py
  date: 2026-09-23
  strength: documented
echo:
  level: never
  source: openai/openai-python src/openai/types/chat/chat_completion_assistant_message_param.py
  date: 2026-09-23
  strength: documented
usage:
  placement: tail
  source: openai/openai-python src/openai/types/chat/chat_completion_stream_options_param.py
  date: 2026-09-23
  strength: documented
token_limit:
  field: max_completion_tokens
  note: max_tokens is deprecated.
  source: openai/openai-python src/openai/types/chat/completion_create_params.py
  date: 2026-09-23
  strength: documented
