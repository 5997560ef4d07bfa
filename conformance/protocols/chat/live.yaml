# The request parameters of Chat Completions. `modes/live/protocol_checks.py` says what each key means.
lists_models: true
sampling: [temperature, seed, top_p, logit_bias, frequency_penalty, presence_penalty]
stop: {stop: e}
stop_list: {stop: [qqq, e]}
one_call: {parallel_tool_calls: false}
thinking_switches:
  - {enable: {chat_template_kwargs: {enable_thinking: true}}, disable: {chat_template_kwargs: {enable_thinking: false}}}
  - {enable: {enable_thinking: true}, disable: {enable_thinking: false}}
  - {enable: {reasoning: {enabled: true}}, disable: {reasoning: {enabled: false}}}
  - {enable: {reasoning_effort: high}, disable: {reasoning_effort: none}}
  - {enable: {thinking: {type: enabled}}, disable: {thinking: {type: disabled}}}
thinking_budget: thinking.budget_tokens
no_reasoning: {reasoning_effort: none}

parameters:
  logprobs: &logprobs
    title: "`logprobs`"
    send: {logprobs: true}
    group: a whole reply
    rule: wire.logprobs
    expected: a log probability for each token
    shows:
      required: [choices]
      properties:
        choices:
          contains:
            required: [logprobs]
            properties:
              logprobs: {type: object, required: [content], properties: {content: {type: array, minItems: 1}}}
  logprobs-streamed:
    <<: *logprobs
    title: "`logprobs`, streamed"
    group: a stream
    refines: logprobs
    streamed: true
  top-logprobs:
    title: "`top_logprobs`"
    send: {logprobs: true, top_logprobs: 2}
    group: a whole reply
    refines: logprobs
    rule: wire.logprobs
    expected: the two likeliest tokens at each position
    shows:
      properties:
        choices:
          contains:
            required: [logprobs]
            properties:
              logprobs:
                type: object
                required: [content]
                properties:
                  content:
                    type: array
                    contains: {required: [top_logprobs], properties: {top_logprobs: {type: array, minItems: 2}}}
  n:
    title: "`n`"
    send: {n: 2, temperature: null}
    group: a whole reply
    rule: wire.choice-count
    expected: two choices
    shows: {properties: {choices: {minItems: 2, maxItems: 2}}}
  n-streamed:
    title: "`n`, streamed"
    refines: n
    send: {n: 2, temperature: null}
    group: a stream
    streamed: true
    rule: wire.choice-count
    expected: a choice with the index 1
    shows: {required: [choices], properties: {choices: {contains: {required: [index], properties: {index: {const: 1}}}}}}
  stream-without-options:
    title: A stream without `stream_options`
    send: {stream_options: null}
    group: a stream
    streamed: true
    rule: wire.usage-unasked
    unexpected: a chunk with usage and no choice
    never_shows: {required: [choices, usage], properties: {choices: {maxItems: 0}, usage: {type: object}}}
  functions:
    title: "`functions` and `function_call`"
    user: What is the weather in Paris? Use the get_weather function.
    send:
      functions: [&weather {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}]
      function_call: {name: get_weather}
    expected: a `function_call`
    shows:
      properties:
        choices:
          contains: {properties: {message: {required: [function_call], properties: {function_call: {type: object}}}}}
  allowed-tools:
    title: "`tool_choice` with `allowed_tools`"
    user: What is the weather in Paris?
    send:
      tools:
        - {type: function, function: *weather}
        - {type: function, function: {name: get_date, parameters: {type: object, properties: {}}}}
      tool_choice:
        type: allowed_tools
        allowed_tools: {mode: required, tools: [{type: function, function: {name: get_date}}]}
    rule: wire.tool-choice
    expected: calls to get_date alone
    shows:
      properties:
        choices:
          contains:
            properties:
              message:
                required: [tool_calls]
                properties:
                  tool_calls:
                    type: array
                    minItems: 1
                    items: {properties: {function: {properties: {name: {const: get_date}}}}}
  custom-tool:
    title: A custom tool with free-text input
    user: Select the number 41. Use the sql tool.
    send:
      tools: [{type: custom, custom: {name: sql, description: Runs one SQL statement.}}]
      tool_choice: required
    expected: a call of the type `custom`
    shows:
      properties:
        choices:
          contains:
            properties:
              message: {required: [tool_calls], properties: {tool_calls: {type: array, contains: {required: [custom]}}}}
  audio-output:
    title: "`modalities` and `audio`"
    send: {modalities: [text, audio], audio: {voice: alloy, format: wav}}
    expected: audio
    shows:
      properties: {choices: {contains: {properties: {message: {required: [audio], properties: {audio: {type: object}}}}}}}
  moderation:
    title: "`moderation`"
    send: {moderation: {model: omni-moderation-latest}}
    expected: the results of moderation
    shows: {required: [moderation], properties: {moderation: {type: object}}}
  web-search:
    title: "`web_search_options`"
    user: What is one headline in today's news? Cite the page.
    send: {web_search_options: {search_context_size: low}}
    up_to_model: true
    expected: a citation
    shows:
      properties:
        choices:
          contains:
            properties: {message: {required: [annotations], properties: {annotations: {type: array, minItems: 1}}}}

hints:
  user: conformance
  safety_identifier: conformance
  metadata: {from: conformance}
  store: true
  service_tier: auto
  verbosity: low
  prediction: {type: content, content: The capital of France is Paris.}
  prompt_cache_key: conformance
  prompt_cache_retention: in_memory
  prompt_cache_options: {mode: implicit}

hints_need:
  metadata: {store: true}

inputs_together:
  covers: [text-parts, system-parts, result-parts, developer]
  send:
    messages:
      - {role: system, content: [{type: text, text: Be brief.}, {type: text, text: $NOTE}]}
      - {role: developer, content: $NOTE}
      - {role: user, content: Look something up.}
      - role: assistant
        tool_calls: [{id: call12345, type: function, function: {name: look_up, arguments: "{}"}}]
      - {role: tool, tool_call_id: call12345, content: [{type: text, text: Found.}, {type: text, text: $NOTE}]}
      - {role: assistant, content: I have looked it up.}
      - role: user
        content: [{type: text, text: Hello.}, {type: text, text: $NOTE}, {type: text, text: $QUESTION}]
inputs:
  text-parts:
    title: Text as a list of parts
    required_unless: content_list
    send:
      messages:
        - role: user
          content: [{type: text, text: Hello.}, {type: text, text: $NOTE}, {type: text, text: $QUESTION}]
  system-parts:
    title: A system message as a list of parts
    required_unless: content_list
    send:
      messages:
        - {role: system, content: [{type: text, text: Be brief.}, {type: text, text: $NOTE}]}
        - {role: user, content: $QUESTION}
  result-parts:
    title: A tool's result as a list of parts
    send:
      messages:
        - {role: user, content: Look something up.}
        - role: assistant
          tool_calls: [{id: call12345, type: function, function: {name: look_up, arguments: "{}"}}]
        - {role: tool, tool_call_id: call12345, content: [{type: text, text: Found.}, {type: text, text: $NOTE}]}
        - {role: assistant, content: I have looked it up.}
        - {role: user, content: $QUESTION}
  developer:
    title: A developer message
    send: {messages: [{role: developer, content: $NOTE}, {role: user, content: $QUESTION}]}
  named-user:
    title: A user message with a `name`
    up_to_template: true
    send: {messages: [{role: user, name: Ada-1q8-Zx4-k7V-w2J-9pf-Hc5-t3R-y6B-0mD-u4G-x8N-j1S-q7K-z5W, content: $QUESTION}]}
  image:
    title: An image
    send:
      messages:
        - role: user
          content: [{type: text, text: $QUESTION}, {type: image_url, image_url: {url: "data:image/png;base64,$IMAGE"}}]
  audio:
    title: Audio
    send:
      messages:
        - role: user
          content: [{type: text, text: $QUESTION}, {type: input_audio, input_audio: {format: wav, data: $AUDIO}}]
  file:
    title: A PDF file
    send:
      messages:
        - role: user
          content:
            - {type: text, text: $QUESTION}
            - {type: file, file: {filename: note.pdf, file_data: "data:application/pdf;base64,$PDF"}}

malformed:
  no-messages: {title: No `messages`, send: {messages: null}}
  empty-messages: {title: An empty list of messages, send: {messages: []}}
  messages-type: {title: "`messages` that is no list", send: {messages: Hello.}}
  role: {title: An unknown role, send: {messages: [{role: wizard, content: Hello.}]}}
  content-type: {title: Content that is a number, send: {messages: [{role: user, content: 42}]}}
  part: {title: An unknown kind of content part, send: {messages: [{role: user, content: [{type: smell}]}]}}
  number-type: {title: A number that is a word, send: {temperature: hot}}
  number-range: {title: A number out of its range, send: {temperature: -5}}
  tool: {title: A tool without a name, send: {tools: [{type: function, function: {}}]}}
  tool-choice:
    title: A choice of a tool that is not offered
    send: {tools: [{type: function, function: *weather}], tool_choice: {type: function, function: {name: get_time}}}
  tool-result:
    title: A tool result that answers no call
    send: {messages: [{role: user, content: Hello.}, {role: tool, tool_call_id: call12345, content: "18"}]}
  format: {title: An unknown `response_format`, send: {response_format: {type: sonnet}}}
  schema:
    title: A JSON schema that is not valid
    send: {response_format: {type: json_schema, json_schema: {name: wrong, strict: true, schema: {type: sonnet}}}}
