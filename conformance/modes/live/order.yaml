# What a live run sends first, so that the request cap leaves out what tells least. Conversations that are not here come
# last. A conversation's entry describes the feature that it shows: see `order.py`.
check-plain:
plain-answer: {title: "An answer, streamed and not", group: Basics, is_basic: true}
streaming-tool-call-then-continuation: {title: "A call, then its result", group: Tools, is_basic: true}
check-usage:
check-finish-reason:
check-streaming:
check-stream-text:
check-schema-nesting:
check-strict-tool-nesting:
check-max-completion-tokens:
token-cap: {title: A token cap, group: Basics}
check-stop:
check-stop-list:
check-utf8:
check-system:
check-earlier-assistant:
check-text-parts:
check-instructions:
check-previous-response:
check-tool-history:
check-reply-ids:
check-long-prompt:
check-stream-call:
check-call-ids:
check-image:
check-logprobs:
check-n:
check-one-call:
check-temperature:
check-seed:
check-models:
check-unknown-model:
check-invalid-json:
check-invalid-no-messages:
check-invalid-number-type:
check-forced-call:
check-json-mode:
tool-choice-named: {title: "`tool_choice` that names a tool", group: Tools}
tool-choice-none: {title: "`tool_choice: none`", group: Tools, switches_off: tools}
parallel-tool-calls: {title: Parallel calls, group: Tools}
echo-after-user-turn: {title: Reasoning that is sent back, group: Reasoning, broken_by: [wire.echo-arrives]}
check-serves-chat:
check-serves-messages:
check-serves-responses:
check-user:
check-schema-enum:
check-schema-any-of:
check-schema-ref:
check-schema-bounds:
check-schema-nulls:
check-schema-unicode:
check-stream-utf8:
check-logprobs-streamed:
check-developer:
check-top-p:
check-top-k:
check-logit-bias:
thinking-off: {title: Thinking switched off, group: Reasoning, switches_off: reasoning}
check-frequency-penalty:
check-presence-penalty:
check-top-logprobs:
check-earlier-user:
check-later-system:
check-result-parts:
check-other-script:
check-invalid-role:
check-second-result:
check-stream-without-options:
check-max-completion-tokens-streamed:
check-strict-tool-enum:
check-strict-tool-bounds:
check-invalid-tool-result:
check-invalid-number-range:
check-no-reasoning:
check-n-streamed:
thinking-on: {title: Thinking switched on, group: Reasoning, broken_by: [wire.thinking-on], switches_on: reasoning}
other checks:
# A check has shown most of what these show of the endpoint, so they matter mainly for adapters.
tool-choice-required: {title: "`tool_choice: required`", group: Tools}
json-mode: {title: JSON mode, group: Basics}
no-argument-tool: {title: A call without arguments, group: Tools}
stop-sequence: {title: A list of stop sequences, group: Basics}
nested-arguments: {title: Nested arguments, group: Tools}
json-schema: {title: "A schema, streamed and not", group: Strict structured output}
invalid-request: {title: "A wrong type, streamed and not", group: Invalid requests are refused, broken_by: [wire.refuses-invalid]}
