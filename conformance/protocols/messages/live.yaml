# The request parameters of Messages. `modes/live/protocol_checks.py` says what each key means.
lists_models: true
sampling: [temperature, top_p, top_k]
stop: {stop_sequences: [e]}
stop_list: {stop_sequences: [qqq, e]}
one_call: {tool_choice: {type: auto, disable_parallel_tool_use: true}}
thinking_switches:
  - {enable: {thinking: {type: enabled, budget_tokens: 1024}}, disable: {thinking: {type: disabled}}}
  - {enable: {thinking: {type: enabled, budget_tokens: 1024}}, disable: {chat_template_kwargs: {enable_thinking: false}}}
thinking_budget: thinking.budget_tokens
no_reasoning: {thinking: {type: disabled}}

hints:
  metadata: {user_id: conformance}
  service_tier: auto
  speed: standard
  cache_control: {type: ephemeral}
  output_config: {effort: low}

inputs:
  text-parts:
    title: Text as a list of blocks
    required_unless: content_list
    send:
      messages:
        - role: user
          content: [{type: text, text: Hello.}, {type: text, text: $NOTE}, {type: text, text: $QUESTION}]
  system-parts:
    title: "`system` as a list of blocks"
    required_unless: content_list
    send:
      system: [{type: text, text: Be brief.}, {type: text, text: $NOTE, cache_control: {type: ephemeral}}]
      messages: [{role: user, content: $QUESTION}]
  result-parts:
    title: A tool's result as a list of blocks
    send:
      messages:
        - {role: user, content: Look something up.}
        - {role: assistant, content: [{type: tool_use, id: call12345, name: look_up, input: {}}]}
        - role: user
          content:
            - type: tool_result
              tool_use_id: call12345
              content: [{type: text, text: Found.}, {type: text, text: $NOTE}]
        - {role: assistant, content: I have looked it up.}
        - {role: user, content: $QUESTION}
  image:
    title: An image
    send:
      messages:
        - role: user
          content:
            - {type: text, text: $QUESTION}
            - {type: image, source: {type: base64, media_type: image/png, data: $IMAGE}}
  file:
    title: A PDF document
    send:
      messages:
        - role: user
          content:
            - {type: text, text: $QUESTION}
            - {type: document, source: {type: base64, media_type: application/pdf, data: $PDF}}

malformed:
  no-messages: {title: No `messages`, send: {messages: null}}
  empty-messages: {title: An empty list of messages, send: {messages: []}}
  messages-type: {title: "`messages` that is no list", send: {messages: Hello.}}
  role: {title: An unknown role, send: {messages: [{role: wizard, content: Hello.}]}}
  content-type: {title: Content that is a number, send: {messages: [{role: user, content: 42}]}}
  part: {title: An unknown kind of content block, send: {messages: [{role: user, content: [{type: smell}]}]}}
  number-type: {title: A number that is a word, send: {temperature: hot}}
  number-range: {title: A number out of its range, send: {temperature: -5}}
  tool: {title: A tool without a name, send: {tools: [{input_schema: {type: object}}]}}
  tool-choice:
    title: A choice of a tool that is not offered
    send: {tools: [{name: get_weather, input_schema: {type: object}}], tool_choice: {type: tool, name: get_time}}
  tool-result:
    title: A tool result that answers no call
    send: {messages: [{role: user, content: [{type: tool_result, tool_use_id: call12345, content: "18"}]}]}
  schema:
    title: A JSON schema that is not valid
    send: {output_config: {format: {type: json_schema, schema: {type: sonnet}}}}

never_sent:
  container: it names a container of the account's
  diagnostics: it is about the account's prompt cache
  inference_geo: its values depend on the account
  user_profile_id: it names a profile of the account's
  workspace_id: it names a workspace of the account's
