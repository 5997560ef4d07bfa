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
refuses:
  invalid_arguments:
    message: The arguments of a tool call are not valid JSON.
    source: ollama/ollama openai/openai.go
    date: 2026-08-21
    strength: documented
departures:
  - rule: wire.tool-choice
    note: The request type has no tool_choice.
    source: ollama/ollama openai/openai.go
    date: 2026-08-21
    strength: documented
protocols:
  messages:
    endpoint:
      url: http://localhost:11434/v1
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    framing:
      ping: false
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    thinking:
      enable: {thinking: {type: enabled, budget_tokens: 1024}}
      disable: {thinking: {type: disabled}}
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    signatures:
      on_thinking: false
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    tool_calls:
      whole: true
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    usage:
      placement: finish
      details: false
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
  responses:
    endpoint:
      url: http://localhost:11434/v1
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    echo:
      level: should
      own_only: true
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    reasoning:
      field: reasoning_summary
      note: It is the raw reasoning, and encrypted_content is the same text.
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    tool_calls:
      whole: true
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    usage:
      details: [cached]
      source: Ollama 0.24.0, run on loopback
      date: 2026-12-26
      strength: recorded
    departures:
      - rule: wire.cap-status
        source: Ollama 0.24.0, run on loopback
        date: 2026-12-26
        strength: recorded
      - rule: wire.finish-length
        source: Ollama 0.24.0, run on loopback
        date: 2026-12-26
        strength: recorded
