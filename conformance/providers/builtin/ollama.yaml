title: Ollama
endpoint:
  url: http://localhost:11434/v1
  key_optional: true
  hosts: ["*:11434"]
  source: ollama/ollama docs/api/openai-compatibility.mdx
  date: 2026-09-23
  strength: documented
reasoning:
  field: reasoning
  source: Ollama 0.24.0, run on loopback
  date: 2026-12-25
  strength: recorded
thinking:
  enable: {reasoning_effort: medium}
  disable: {reasoning_effort: none}
  source: ollama/ollama openai/openai.go
  date: 2026-08-21
  strength: documented
echo:
  level: should
  field: reasoning
  note: This field adds to the prompt's tokens. reasoning_content is dropped without an error.
  source: Ollama 0.24.0, run on loopback
  date: 2026-12-25
  strength: recorded
tool_calls:
  whole: true
  source: Ollama 0.24.0, run on loopback
  date: 2026-12-25
  strength: recorded
usage:
  placement: tail
  details: false
  source: ollama/ollama openai/openai.go
  date: 2026-08-21
  strength: documented
token_limit:
  field: max_tokens
  other_ignored: true
  source: ollama/ollama openai/openai.go
  date: 2026-08-21
  strength: documented
framing:
  role_on_every_delta: true
  source: crmne/ruby_llm spec/fixtures/vcr_cassettes/chat_function_calling_ollama_qwen3_can_use_tools_with_multi-turn_streaming_conversations.yml
  date: 2026-06-08
  strength: recorded
departures:
  - rule: wire.tool-choice
    note: The request type has no tool_choice.
    source: ollama/ollama openai/openai.go
    date: 2026-08-21
    strength: documented
