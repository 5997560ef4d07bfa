# What private results keep of a request and a reply. `core/structure.py` explains the format.
request:
  <<: &settings
    model: name
    instructions: text
    previous_response_id: name
    conversation: text
    tools: {type: word, name: label, description: text, parameters: text, strict: number}
    tool_choice: {.: word, type: word, name: label}
    parallel_tool_calls: number
    reasoning: {effort: word, summary: word}
    text: {verbosity: word, format: {type: word, name: label, description: text, schema: text, strict: number}}
    max_output_tokens: number
    temperature: number
    top_p: number
    store: number
    background: number
    truncation: word
    service_tier: word
    user: text
    metadata: text
    prompt_cache_key: text
  input: &item
    type: word
    id: label
    role: word
    status: word
    phase: word
    content: &part {type: word, text: text, refusal: text, annotations: text, logprobs: text, image_url: text, detail: word}
    summary: *part
    encrypted_content: text
    call_id: label
    name: label
    arguments: text
    input: text
    output: *part
  include: word
  stream: number
reply:
  <<: &response
    <<: *settings
    id: name
    object: word
    created_at: number
    completed_at: number
    status: word
    incomplete_details: {reason: word}
    error: {type: word, code: word, param: label, message: text}
    output: *item
    usage:
      input_tokens: number
      output_tokens: number
      total_tokens: number
      input_tokens_details: {cached_tokens: number, cache_write_tokens: number}
      output_tokens_details: {reasoning_tokens: number}
  response: *response
  type: word
  sequence_number: number
  output_index: number
  content_index: number
  summary_index: number
  item_id: label
  item: *item
  part: *part
  delta: text
  arguments: text
  logprobs: text
  obfuscation: text
  code: word
  message: text
