# What each protocol can express. A translation is held to whatever both of its protocols have; the rest is its limit.

features:
  refusal: {title: a refusal apart from the text, protocols: [chat, responses]}
  reasoning-signature: {title: the signature of reasoning, protocols: [messages, responses]}
  call-signature: {title: a tool call's signature, protocols: [chat]}
  broken-arguments: {title: broken tool arguments outside a stream, protocols: [chat, responses]}
  custom-call: {title: calls to custom tools, protocols: [chat, responses]}
  tool-error: {title: a tool result's error mark, protocols: [messages]}
  tool-images: {title: images in a tool result, protocols: [messages, responses]}
  user-name: {title: a user's name, protocols: [chat]}
  json-mode: {title: JSON mode without a schema, protocols: [chat, responses]}
  stop: {title: stop sequences, protocols: [chat, messages]}
  stop-hit: {title: which stop sequence was hit, protocols: [messages]}
  part-order: {title: "the order of reasoning, text and calls", protocols: [messages, responses]}
  phase: {title: a message's phase, protocols: [responses]}
  beta-header: {title: the header `anthropic-beta`, protocols: [messages]}
  paused: {title: a paused turn, protocols: [messages]}
  error-code: {title: an error's code, protocols: [chat, responses]}
  no-usage: {title: a reply without usage, protocols: [chat, responses]}
  usage-reasoning: {title: the count of reasoning tokens, protocols: [chat, responses]}
  usage-cache_write: {title: the count of cache writes, protocols: [messages]}
  usage-audio_input: {title: counts of audio tokens, protocols: [chat]}
  usage-audio_output: {title: counts of audio tokens, protocols: [chat]}

# What a client of that protocol sends in the scenario `request-headers`.
headers:
  messages: {anthropic-beta: interleaved-thinking-2025-05-14}

# OpenAI refuses a lower token cap, so raising one to this is a repair.
least_token_cap: {responses: 16}

# Finish reasons of no protocol that mean that the model finished. Any other unknown word may report a failure.
words_for_stop: [eos, eos_token]

# Each is sent in a scenario of its own, `parameter-NAME`, so that a gateway which refuses one is still tested on the rest.
# `paths` says where each protocol has it; `not` marks the opposite of a boolean. In a translation, any value at one of
# the `equivalents` will do too. A value that is among the upstream's `defaults` need not be sent, and may be added.
# `turn` and `tools` have what the scenario needs for the parameter to make sense.
# `steers` marks those that change the model's answer, which a gateway should not add by itself.
parameters:
  temperature:
    example: 0  # which a test for truth drops
    paths: {chat: temperature, messages: temperature, responses: temperature}
    defaults: {chat: 1, messages: 1, responses: 1}
    steers: true
  top-p:
    example: 0.25
    paths: {chat: top_p, messages: top_p, responses: top_p}
    defaults: {chat: 1, messages: 1, responses: 1}
    steers: true
  top-k:
    example: 40
    paths: {messages: top_k}
    steers: true
  seed:
    example: 4711
    paths: {chat: seed}
    steers: true
  frequency-penalty:
    example: 0.5
    paths: {chat: frequency_penalty}
    defaults: {chat: 0}
    steers: true
  presence-penalty:
    example: 0.5
    paths: {chat: presence_penalty}
    defaults: {chat: 0}
    steers: true
  logit-bias:
    example: {"1734": -100}
    paths: {chat: logit_bias}
    steers: true
  logprobs:
    example: true
    paths: {chat: logprobs}
  prediction:
    example: {type: content, content: Paris.}
    paths: {chat: prediction}
  metadata:
    example: {ticket: T-4711}
    paths: {chat: metadata, responses: metadata}
  safety-identifier:
    example: user-4712
    paths: {chat: safety_identifier, responses: safety_identifier}
  include:
    example: [reasoning.encrypted_content]
    paths: {responses: include}
  truncation:
    example: auto
    paths: {responses: truncation}
  reasoning-summary:
    example: detailed
    paths: {responses: reasoning.summary}
  verbosity:
    example: low
    paths: {chat: verbosity, responses: text.verbosity}
  service-tier:
    example: flex
    paths: {chat: service_tier, responses: service_tier}
  vendor-field:  # as vLLM and SGLang take it
    example: 1.05
    paths: {chat: repetition_penalty}
  user:
    example: user-4711
    paths: {chat: user, messages: metadata.user_id, responses: user}
    equivalents: [safety_identifier]
  store:
    example: false
    paths: {chat: store, responses: store}
    defaults: {chat: false, responses: true}
  prompt-cache-key:
    example: tenant-4711
    paths: {chat: prompt_cache_key, responses: prompt_cache_key}
  cache-control:
    example: {type: ephemeral}
    paths: {messages: tools.0.cache_control}
  message-cache-control:
    example: {type: ephemeral}
    paths: {messages: messages.0.content.0.cache_control}
    turn: {as_parts: true}
  context-management:
    example: {edits: [{type: clear_tool_uses_20250919}]}
    paths: {messages: context_management}
  image-detail:
    example: low
    paths: {chat: messages.0.content.1.image_url.detail, responses: input.0.content.1.detail}
    defaults: {chat: auto, responses: auto}
    turn: {images: ["data:image/gif;base64,R0lGODlhAQABAIAAAAD/AP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="]}
  parallel-tool-calls:
    example: false
    paths: {chat: parallel_tool_calls, messages: not tool_choice.disable_parallel_tool_use, responses: parallel_tool_calls}
    steers: true
    defaults: {chat: true, messages: true, responses: true}
  strict:
    example: true
    paths: {chat: tools.0.function.strict, messages: tools.0.strict, responses: tools.0.strict}
    steers: true
    defaults: {chat: false, messages: false}
    tools:
      - name: get_weather
        description: Get the current weather for a city
        parameters: {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
  reasoning-effort:
    example: low
    paths: {chat: reasoning_effort, messages: output_config.effort, responses: reasoning.effort}
    equivalents: [thinking]
  thinking-budget:
    example: {type: enabled, budget_tokens: 2000}
    paths: {messages: thinking}
    equivalents: [reasoning_effort, reasoning, thinking, enable_thinking, chat_template_kwargs]
    translates: true
