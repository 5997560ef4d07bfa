# What private results keep of a request and a reply. `core/structure.py` explains the format.
request:
  model: name
  messages: &message
    role: word
    name: label
    content:
      type: word
      text: text
      thinking: text
      image_url: {url: text, detail: word}
      input_audio: {data: text, format: word}
      file: text
      cache_control: {type: word, ttl: name}
    refusal: text
    reasoning: text
    reasoning_content: text
    reasoning_details: {type: word, format: word, index: number, id: label, text: text, summary: text, data: text, signature: text}
    tool_call_id: label
    tool_calls:
      index: number
      id: label
      type: word
      function: &call {name: label, arguments: text}
      custom: {name: label, input: text}
      extra_content: {google: {thought_signature: text}}
    function_call: *call
    annotations: text
    audio: text
  tools:
    type: word
    function: {name: label, description: text, parameters: text, strict: number}
    custom: {name: label, description: text, format: text}
  tool_choice: {.: word, type: word, function: {name: label}}
  parallel_tool_calls: number
  response_format: {type: word, json_schema: {name: label, description: text, schema: text, strict: number}}
  stream: number
  stream_options: {include_usage: number}
  max_tokens: number
  max_completion_tokens: number
  n: number
  temperature: number
  top_p: number
  frequency_penalty: number
  presence_penalty: number
  logprobs: number
  top_logprobs: number
  store: number
  service_tier: word
  reasoning_effort: word
  reasoning: {effort: word, enabled: number, max_tokens: number}
  thinking: {type: word, budget_tokens: number}
  enable_thinking: number
  chat_template_kwargs: {enable_thinking: number, thinking: number}
  seed: text
  stop: text
  user: text
  metadata: text
  prompt_cache_key: text
reply:
  id: name
  object: word
  created: number
  model: name
  system_fingerprint: name
  service_tier: word
  obfuscation: text
  choices:
    index: number
    finish_reason: word
    message: *message
    delta: *message
    logprobs: text
    usage: &usage
      prompt_tokens: number
      completion_tokens: number
      total_tokens: number
      prompt_tokens_details: {cached_tokens: number, cache_write_tokens: number, audio_tokens: number}
      completion_tokens_details: {reasoning_tokens: number, audio_tokens: number}
      prompt_cache_hit_tokens: number
      prompt_cache_miss_tokens: number
      cached_tokens: number
      reasoning_tokens: number
  usage: *usage
  error: {type: word, code: word, param: label, message: text}
