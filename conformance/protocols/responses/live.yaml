# The request parameters of Responses. `modes/live/protocol_checks.py` says what each key means.
lists_models: true
sampling: [temperature, top_p]
one_call: {parallel_tool_calls: false}
thinking_switches:
  - {enable: {chat_template_kwargs: {enable_thinking: true}}, disable: {chat_template_kwargs: {enable_thinking: false}}}
  - {enable: {reasoning: {effort: medium, summary: auto}}, disable: {reasoning: {effort: none}}}
no_reasoning: {reasoning: {effort: none}}
previous_response: previous_response_id

parameters:
  input-string:
    title: "`input` as a string"
    send: {input: "What is the capital of France?"}
    required: true
  logprobs:
    title: "`top_logprobs` and `include`"
    send: {include: [message.output_text.logprobs], top_logprobs: 2}
    rule: wire.logprobs
    expected: a log probability for each token
    shows:
      properties:
        output:
          contains:
            required: [content]
            properties:
              content: {type: array, contains: {required: [logprobs], properties: {logprobs: {type: array, minItems: 1}}}}
  metadata:
    title: "`metadata`"
    send: {metadata: {from: conformance}}
    expected: the same metadata in the response
    shows: {required: [metadata], properties: {metadata: {const: {from: conformance}}}}
  allowed-tools:
    title: "`tool_choice` with `allowed_tools`"
    user: What is the weather in Paris?
    send:
      tools:
        - &weather {type: function, name: get_weather, strict: false, parameters: {type: object, properties: {}}}
        - {type: function, name: get_date, strict: false, parameters: {type: object, properties: {}}}
      tool_choice: {type: allowed_tools, mode: required, tools: [{type: function, name: get_date}]}
    rule: wire.tool-choice
    expected: a call to get_date
    shows: {properties: {output: {contains: {required: [name], properties: {name: {const: get_date}}}}}}
  custom-tool:
    title: A custom tool with free-text input
    user: Select the number 41. Use the sql tool.
    send: {tools: [{type: custom, name: sql, description: Runs one SQL statement.}], tool_choice: required}
    expected: a `custom_tool_call`
    shows: {properties: {output: {contains: {properties: {type: {const: custom_tool_call}}}}}}
  moderation:
    title: "`moderation`"
    send: {moderation: {model: omni-moderation-latest}}
    expected: the results of moderation
    shows: {required: [moderation], properties: {moderation: {type: object}}}

hints:
  user: conformance
  safety_identifier: conformance
  store: false
  service_tier: auto
  text: {verbosity: low}
  truncation: auto
  max_tool_calls: 1
  prompt_cache_key: conformance
  prompt_cache_retention: in_memory
  prompt_cache_options: {mode: implicit}

inputs:
  text-parts:
    title: Text as a list of parts
    required_unless: content_list
    send:
      input:
        - role: user
          content:
            - {type: input_text, text: Hello.}
            - {type: input_text, text: $NOTE}
            - {type: input_text, text: $QUESTION}
  result-parts:
    title: A tool's result as a list of parts
    send:
      input:
        - {role: user, content: Look something up.}
        - {type: function_call, call_id: call12345, name: look_up, arguments: "{}"}
        - type: function_call_output
          call_id: call12345
          output: [{type: input_text, text: Found.}, {type: input_text, text: $NOTE}]
        - {role: user, content: $QUESTION}
  instructions:
    title: "`instructions`"
    send: {instructions: $NOTE, input: [{role: user, content: $QUESTION}]}
  developer:
    title: A developer message
    send: {input: [{role: developer, content: $NOTE}, {role: user, content: $QUESTION}]}
  image:
    title: An image
    send:
      input:
        - role: user
          content:
            - {type: input_text, text: $QUESTION}
            - {type: input_image, detail: auto, image_url: "data:image/png;base64,$IMAGE"}
  file:
    title: A PDF file
    send:
      input:
        - role: user
          content:
            - {type: input_text, text: $QUESTION}
            - {type: input_file, filename: note.pdf, file_data: "data:application/pdf;base64,$PDF"}

malformed:
  no-messages: {title: No `input`, send: {input: null}}
  messages-type: {title: "`input` that is a number", send: {input: 42}}
  role: {title: An unknown role, send: {input: [{role: wizard, content: Hello.}]}}
  part: {title: An unknown kind of content part, send: {input: [{role: user, content: [{type: smell}]}]}}
  number-type: {title: A number that is a word, send: {temperature: hot}}
  number-range: {title: A number out of its range, send: {temperature: -5}}
  tool: {title: A tool without a name, send: {tools: [{type: function}]}}
  tool-choice:
    title: A choice of a tool that is not offered
    send: {tools: [*weather], tool_choice: {type: function, name: get_time}}
  tool-result:
    title: A tool result that answers no call
    send: {input: [{role: user, content: Hello.}, {type: function_call_output, call_id: call12345, output: "18"}]}
  previous-response: {title: An unknown `previous_response_id`, send: {previous_response_id: resp_0123456789abcdef}}
  format: {title: An unknown text format, send: {text: {format: {type: sonnet}}}}
  schema:
    title: A JSON schema that is not valid
    send: {text: {format: {type: json_schema, name: wrong, strict: true, schema: {type: sonnet}}}}

never_sent:
  access_programs: it names programs of the account's
  background: it leaves work running after the request, outside the request cap
  background_options: it needs `background`
  context_management: it acts only on a conversation that is too long to pay for
  conversation: it names a conversation of the account's
  image: it sets options for making images
  prompt: it names a template of the account's
  storage_routing: it names storage of the account's
  stream_options: it only pads frames
