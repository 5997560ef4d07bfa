# The request parameters of Converse. `modes/live/protocol_checks.py` says what each key means.
reply_id: ""
sampling: [temperature, top_p]
stop: {stop: [e]}
stop_list: {stop: [qqq, e]}
may_send_stop: true
thinking_switches:
  - enable: {additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 1024}}}
    disable: {additionalModelRequestFields: {thinking: {type: disabled}}}
  - enable: {additionalModelRequestFields: {reasoningConfig: {type: enabled, maxReasoningEffort: low}}}
    disable: {additionalModelRequestFields: {reasoningConfig: {type: disabled}}}
thinking_budget: additionalModelRequestFields.thinking.budget_tokens

hints:
  requestMetadata: {caller: conformance}
  performanceConfig: {latency: standard}
  serviceTier: {type: default}

inputs:
  text-parts:
    title: Text as several blocks
    required_unless: content_list
    send:
      messages: [{role: user, content: [{text: Hello.}, {text: $NOTE}, {text: $QUESTION}]}]
  system-parts:
    title: "`system` as several blocks"
    send:
      system: [{text: Be brief.}, {text: $NOTE}]
      messages: [{role: user, content: [{text: $QUESTION}]}]
  image:
    title: An image
    send:
      messages: [{role: user, content: [{text: $QUESTION}, {image: {format: png, source: {bytes: $IMAGE}}}]}]
  file:
    title: A PDF document
    send:
      messages:
        - {role: user, content: [{text: $QUESTION}, {document: {format: pdf, name: note, source: {bytes: $PDF}}}]}

malformed:
  no-messages: {title: No `messages`, send: {messages: null}}
  empty-messages: {title: An empty list of messages, send: {messages: []}}
  messages-type: {title: "`messages` that is no list", send: {messages: Hello.}}
  role: {title: An unknown role, send: {messages: [{role: wizard, content: [{text: Hello.}]}]}}
  content-type: {title: Content that is a number, send: {messages: [{role: user, content: 42}]}}
  part: {title: An unknown kind of content block, send: {messages: [{role: user, content: [{type: smell}]}]}}
  number-type: {title: A number that is a word, send: {temperature: hot}}
  number-range: {title: A number out of its range, send: {temperature: -5}}
  tool: {title: A tool without a name, send: {toolConfig: {tools: [{toolSpec: {inputSchema: {json: {type: object}}}}]}}}
  tool-result:
    title: A tool result that answers no call
    send: {messages: [{role: user, content: [{toolResult: {toolUseId: call12345, content: [{text: "18"}]}}]}]}

never_sent:
  guardrailConfig: it names a guardrail of the account's
  projectIdentifier: it names a project of the account's
  promptVariables: it needs a prompt that the account keeps
  additionalModelResponseFieldPaths: its values depend on the model
