# What only some protocols can express. A translation is held to what both of its protocols have; the rest is its limit.

features:
  refusal: a refusal apart from the text
  reasoning-signature: the signature of reasoning
  call-signature: a tool call's signature
  broken-arguments: broken tool arguments outside a stream
  cut-call: a call that is not whole
  custom-call: calls to custom tools
  tool-error: a tool result's error mark
  audio: audio in a request
  video: video in a request
  document-link: a document by its URL
  user-name: a user's name
  json-mode: JSON mode without a schema
  stop: stop sequences
  stop-hit: which stop sequence was hit
  part-order: "the order of reasoning, text and calls"
  phase: a message's phase
  beta-header: the header `anthropic-beta`
  paused: a paused turn
  error-code: an error's code
  no-usage: a reply without usage
  usage-reasoning: the count of reasoning tokens
  usage-cache_write: the count of cache writes
  usage-audio_input: counts of audio tokens
  usage-audio_output: counts of audio tokens

# Finish reasons of no protocol that mean that the model finished. Any other unknown word may report a failure.
words_for_stop: [eos, eos_token]

# Each is sent in a scenario of its own, `parameter-NAME`, so that a gateway which refuses one is still tested on the rest.
# Each protocol's own `translation.yaml` says where it has them.
# `turn` and `tools` have what the scenario needs for the parameter to make sense.
# `steers` marks those that change the model's answer, which a gateway should not add by itself.
parameters:
  - id: temperature
    example: 0  # which a test for truth drops
    steers: true
  - id: top-p
    example: 0.25
    steers: true
  - id: top-k
    example: 40
    steers: true
  - id: seed
    example: 4711
    steers: true
  - id: frequency-penalty
    example: 0.5
    steers: true
  - id: presence-penalty
    example: 0.5
    steers: true
  - id: logit-bias
    example: {"1734": -100}
    steers: true
  - id: logprobs
    example: true
  - id: prediction
    example: {type: content, content: Paris.}
  - id: metadata
    example: {ticket: T-4711}
  - id: safety-identifier
    example: user-4712
  - id: include
    example: [reasoning.encrypted_content]
  - id: truncation
    example: auto
  - id: reasoning-summary
    example: detailed
  - id: verbosity
    example: low
  - id: service-tier
    example: flex
  - id: vendor-field  # as vLLM and SGLang take it
    example: 1.05
  - id: user
    example: user-4711
  - id: store
    example: false
  - id: prompt-cache-key
    example: tenant-4711
  - id: cache-control
    example: {type: ephemeral}
  - id: message-cache-control
    example: {type: ephemeral}
    turn: {as_parts: true}
  - id: context-management
    example: {edits: [{type: clear_tool_uses_20250919}]}
  - id: image-detail
    example: low
    turn: {images: ["data:image/gif;base64,R0lGODlhAQABAIAAAAD/AP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="]}
  - id: parallel-tool-calls
    example: false
    steers: true
  - id: strict
    example: true
    steers: true
    tools:
      - name: get_weather
        description: Get the current weather for a city
        parameters: {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
  - id: reasoning-effort
    example: low
  - id: thinking-budget
    example: {type: enabled, budget_tokens: 2000}
    translates: true
