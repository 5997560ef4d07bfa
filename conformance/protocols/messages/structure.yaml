# What private results keep of a request and a reply. `core/structure.py` explains the format.
request:
  model: name
  system: &plain_block {type: word, text: text, cache_control: &cache_mark {type: word, ttl: name}}
  messages:
    role: word
    content: &block
      type: word
      text: text
      citations: text
      thinking: text
      signature: text
      data: text
      id: label
      name: label
      input: text
      tool_use_id: label
      is_error: number
      content: *plain_block
      source: {type: word, media_type: word, data: text, url: text}
      cache_control: *cache_mark
  tools: {type: word, name: label, description: text, input_schema: text, strict: number, cache_control: *cache_mark}
  tool_choice: {type: word, name: label, disable_parallel_tool_use: number}
  thinking: {type: word, budget_tokens: number, display: word}
  output_config: {effort: word, format: {type: word, schema: text}}
  stream: number
  max_tokens: number
  temperature: number
  top_p: number
  top_k: number
  service_tier: word
  cache_control: *cache_mark
  stop_sequences: text
  metadata: text
  mcp_servers: text
reply:
  <<: &message
    id: name
    type: word
    role: word
    model: name
    content: *block
    stop_reason: word
    stop_sequence: text
    stop_details: text
    usage:
      input_tokens: number
      output_tokens: number
      cache_creation_input_tokens: number
      cache_read_input_tokens: number
      cache_creation: {ephemeral_5m_input_tokens: number, ephemeral_1h_input_tokens: number}
      output_tokens_details: {thinking_tokens: number}
      service_tier: word
  message: *message
  index: number
  content_block: *block
  delta:
    type: word
    text: text
    thinking: text
    signature: text
    partial_json: text
    citation: text
    stop_reason: word
    stop_sequence: text
  error: {type: word, message: text}
  request_id: name
