wire.tool-index:
  title: Each streamed call has an index of its own, on every fragment.
  level: must
  harm: acts
  capability: tools
  reason: Clients route fragments by it, so calls are merged, split or dropped.
  remedy: Give each call its own index, and repeat it on every fragment.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.tool-numbering:
  title: Streamed calls are numbered from 0, with no gaps.
  level: should
  harm: loses
  capability: tools
  reason: Clients that use the index as a position in a list fail, or make an empty call for the gap.
  remedy: Count the calls alone, not the blocks of text and reasoning before them.
  source: https://github.com/aws-samples/bedrock-access-gateway/issues/134

wire.tool-id:
  title: Each call has an id of its own.
  level: must
  harm: breaks
  capability: tools
  reason: No result can name the call.
  remedy: Make up a unique id for each call.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call.py

wire.tool-name:
  title: Each call has a name.
  level: must
  harm: breaks
  capability: tools
  reason: No tool can run.
  remedy: Send the name on the call's first fragment.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call.py

wire.tool-type:
  title: A call has its `type`.
  level: should
  harm: breaks
  capability: tools
  reason: Typed clients and the SDK's stream helper refuse a call without it.
  remedy: >-
    Send `type: function` on the call's first fragment.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion.py

wire.tool-fragment-identity:
  title: Later fragments of a call leave out its id and name.
  level: should
  harm: acts
  capability: tools
  reason: Clients either join them, as in `getget`, or let `""` overwrite the real ones.
  remedy: Leave them out, or send null.
  source: https://github.com/langchain-ai/langchain/issues/39335

wire.tool-arguments-string:
  title: Arguments are a string.
  level: must
  harm: breaks
  capability: tools
  reason: Clients join and parse them as text. See ggml-org/llama.cpp#20198.
  remedy: Serialise the arguments, and send `{}` for none.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call.py

wire.tool-arguments-json:
  title: The arguments of a finished call arrive whole and once, and are a JSON object if the tool is strict.
  level: must
  harm: acts
  capability: tools
  reason: Clients drop the call, or repair it and run it with the wrong input. See vllm-project/vllm#53269.
  remedy: Send each piece once and `{}` for none, and finish with `length` when the cap cut them.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/shared_params/function_definition.py

wire.tool-arguments-schema:
  title: The arguments of a call to a strict tool fit its schema.
  level: must
  harm: acts
  capability: tools
  reason: With `strict`, the caller runs the tool without checking them.
  remedy: Constrain decoding to the schema, or refuse `strict`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/shared_params/function_definition.py

wire.tool-choice:
  title: >-
    `tool_choice` is honoured.
  level: must
  harm: acts
  capability: tools
  reason: Structured output and agents rely on a forced call, and on none when they forbid one.
  remedy: Constrain decoding to the choice, or refuse a choice that is not supported.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.parallel-calls:
  title: A request that allows one call at a time gets no more.
  level: must
  harm: acts
  capability: tools
  reason: The caller runs calls together that had to wait for each other's results.
  remedy: >-
    Stop after the first call, or refuse `parallel_tool_calls: false`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.tool-offered:
  title: Each call names a tool that the request offered.
  level: should
  harm: acts
  capability: tools
  reason: No tool can run, and a forced call has forced nothing.
  remedy: Constrain decoding to the names in `tools`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.content-string:
  title: Content is a string or null.
  level: must
  harm: breaks
  capability: text
  reason: Typed clients fail validation on a list of parts.
  remedy: Send text as a string, and reasoning in a field of its own.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.reasoning-string:
  title: A reasoning field is a string.
  level: should
  harm: breaks
  capability: reasoning
  reason: Clients join its pieces as text.
  remedy: Send a string, and put structure in `reasoning_details`.
  source: https://github.com/pydantic/pydantic-ai/blob/main/pydantic_ai_slim/pydantic_ai/models/openai.py

wire.reasoning-field:
  title: Reasoning arrives where the provider's file says.
  level: should
  harm: loses
  capability: reasoning
  reason: Clients that read one field lose it without an error when it is renamed.
  remedy: Keep the field, or bring the provider's file up to date.
  source: https://github.com/vllm-project/vllm/pull/50624

wire.reasoning-snapshots:
  title: Each frame holds only the next piece of reasoning.
  level: should
  harm: loses
  capability: reasoning
  reason: Clients join the frames, so snapshots come out as a stutter.
  remedy: Send only what is new.
  source: https://github.com/can1357/oh-my-pi/pull/2434

wire.text-snapshots:
  title: Each frame holds only the next piece of text.
  level: should
  harm: loses
  capability: text
  reason: Clients join the frames, so the answer comes out many times over.
  remedy: Send only what is new.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.think-tags:
  title: Reasoning is kept out of the text.
  level: should
  harm: loses
  capability: reasoning
  reason: Clients show it as the answer, and cannot tell its tags from tags in an answer.
  remedy: Switch on the server's reasoning parser.
  source: https://github.com/LibreChat-AI/agents/pull/40

wire.tool-markup:
  title: The chat template's tool markup stays out of the reply.
  level: should
  harm: loses
  capability: tools
  reason: Users see raw markup, and no tool runs.
  remedy: >-
    Parse the markup into `tool_calls`, or keep the model from writing it under `tool_choice: none`.
  source: https://github.com/vllm-project/vllm/issues/48931

wire.special-tokens:
  title: The model's special tokens stay out of the reply.
  level: should
  harm: loses
  capability: text
  reason: Users see `<|im_end|>`, JSON does not parse, and the token goes back in the next prompt.
  remedy: Give the server the model's end-of-turn tokens, and leave special tokens out when decoding.
  source: https://github.com/logancyang/obsidian-copilot/issues/2284

wire.garbled-text:
  title: The reply's characters arrive whole.
  level: should
  harm: loses
  capability: text
  reason: A character that spans two tokens is lost when each is decoded alone, and no client can restore it.
  remedy: Decode the tokens together, as UTF-8, and hold back a character until it is complete.
  source: https://github.com/vllm-project/vllm/issues/931

wire.empty-answer:
  title: A finished reply has an answer.
  level: should
  harm: loses
  capability: text
  reason: An agent goes quiet with no error.
  remedy: Check that the reasoning parser finds its end, or report an error.
  source: https://github.com/mistralai/mistral-vibe/issues/1116

wire.finish-missing:
  title: A reply has a finish reason.
  level: should
  harm: loses
  capability: streaming
  reason: Clients cannot tell a whole reply from one that hit the token cap. OpenAI's audio models omit it too.
  remedy: Send it on the last chunk that has a choice.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.finish-once:
  title: The finish reason comes once, after all content.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Clients stop at the first one or join them, as in `stopstop`.
  remedy: Send it once, and null in any other frame.
  source: https://github.com/langchain-ai/langchain/pull/38349

wire.finish-value:
  title: The finish reason is one of the format's.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Typed clients refuse others, and the rest take a failure for success.
  remedy: Map it to a standard reason, or report an error.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.finish-calls:
  title: The finish reason says that there are calls exactly when there are.
  level: should
  harm: loses
  capability: tools
  reason: Agent loops that go by it end without running the tool.
  remedy: Derive the finish reason from the parsed reply.
  source: https://github.com/googleapis/python-genai/issues/2868

wire.token-cap:
  title: The token cap holds.
  level: must
  harm: costs
  capability: usage
  reason: It is the caller's only limit on cost and time.
  remedy: Honour the field, or refuse it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.stop-sequence:
  title: The text ends before a stop sequence.
  level: must
  harm: loses
  capability: text
  reason: Callers rely on never seeing it or what follows.
  remedy: Match stop sequences across token boundaries, and leave them out.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.json-mode:
  title: A finished reply is JSON when JSON was asked for.
  level: must
  harm: breaks
  capability: structured
  reason: The caller parses it without a check.
  remedy: Constrain the answer, not the reasoning, or refuse the format.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.json-schema:
  title: A finished reply fits the strict schema that was asked for.
  level: must
  harm: breaks
  capability: structured
  reason: With `strict`, the caller uses the answer without checking it.
  remedy: Constrain decoding to the schema, or refuse `json_schema`.
  edge_cases: >-
    A live check never tells the schema in its prompt, and asks for what the schema forbids.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/shared_params/response_format_json_schema.py

wire.logprobs:
  title: Log probabilities come when they are asked for.
  level: must
  harm: loses
  capability: text
  reason: Classifiers and confidence scores read them without a check.
  remedy: Send `logprobs.content`, with `top_logprobs` if asked, or refuse `logprobs`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.choice-count:
  title: A reply has as many choices as `n` asks for, and one without it.
  level: must
  harm: loses
  capability: text
  reason: Clients read only the choices that they asked for, so what is in another is lost.
  remedy: Put the whole of one reply in one choice. Honour `n`, or refuse it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.thinking-off:
  title: Switching thinking off has that effect.
  level: should
  harm: costs
  capability: reasoning
  reason: The caller pays and waits for reasoning that they declined.
  remedy: Honour the switch, or refuse it for a model that cannot stop thinking.
  source: https://github.com/agentscope-ai/QwenPaw/issues/5132

wire.accepts-request:
  title: A correct request is accepted, or the error says which feature is not supported.
  level: must
  harm: breaks
  capability: errors
  reason: Clients that follow the format cannot use this feature at all.
  remedy: Accept the request, or say in the error which optional feature is not supported.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.not-supported:
  title: The optional features of a request are supported.
  level: should
  harm: cosmetic
  capability: errors
  reason: The provider says clearly that it lacks one, which is allowed. Clients that send it have to be set up not to.
  remedy: Add the feature, or list it under `refuses` in the provider's file.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.refuses-invalid:
  title: An invalid request gets a 4xx status.
  level: should
  harm: cosmetic
  capability: errors
  reason: A 200 hides the caller's mistake, and clients retry a 5xx.
  remedy: Validate the request, and answer 400 with the reason.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_client.py

wire.error-status:
  title: An error has an error status.
  level: must
  harm: breaks
  capability: errors
  reason: >-
    Clients neither retry nor report an error that comes with 200; they fail on the missing choices. See
    infiniflow/ragflow#17292.
  remedy: Send a 4xx or 5xx status.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion.py

wire.error-frame:
  title: A stream that has begun does not end in an error.
  level: should
  harm: breaks
  capability: errors
  reason: The status is already 200, so clients do not retry, and some take the partial reply for a whole one.
  remedy: Validate the request before the first byte, and keep error frames for failures in mid-reply.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_streaming.py

wire.error-shape:
  title: An error is JSON in the form `{"error":{"message":...}}`.
  level: should
  harm: cosmetic
  capability: errors
  reason: Clients that look there report an error with no cause.
  remedy: Use that envelope, also when a stream was asked for.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_client.py

wire.stream-form:
  title: The response is a stream exactly when one was asked for.
  level: must
  harm: breaks
  capability: streaming
  reason: A client reads JSON as an empty stream, and fails to parse a stream as JSON.
  remedy: Honour `stream`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

wire.content-type:
  title: The content type fits the body.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Browsers refuse a stream of another type, and proxies buffer it.
  remedy: Send `text/event-stream` or `application/json`.
  source: https://html.spec.whatwg.org/multipage/server-sent-events.html

wire.utf8:
  title: The body is UTF-8.
  level: must
  harm: breaks
  capability: text
  reason: Clients raise, or show replacement characters.
  remedy: Hold back a token that ends inside a character until the rest has come.
  source: https://html.spec.whatwg.org/multipage/server-sent-events.html

wire.json:
  title: The body, or each frame's data, is a JSON object.
  level: must
  harm: breaks
  capability: streaming
  reason: The SDK parses every frame, and one failure ends the stream.
  remedy: Send one whole JSON object a frame, each with its blank line.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_streaming.py

wire.sse-field:
  title: Every line of a stream is an SSE field or a comment.
  level: should
  harm: loses
  capability: streaming
  reason: The standard has clients ignore other lines, so an error or a chunk on one is never seen.
  remedy: Put errors and chunks on `data:` lines.
  source: https://html.spec.whatwg.org/multipage/server-sent-events.html

wire.sse-empty:
  title: No frame has empty data.
  level: should
  harm: breaks
  capability: streaming
  reason: Clients that parse every frame fail on it.
  remedy: Keep a stream open with a comment line.
  source: https://github.com/coddy-project/coddy-agent/pull/106

wire.cut:
  title: A response runs to its end.
  level: must
  harm: loses
  capability: streaming
  reason: Most clients take a cut stream for a whole reply. See pydantic/pydantic-ai#6610.
  remedy: End with a finish reason and the end mark, or with an error frame.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py

wire.done:
  title: A stream ends with its end mark, which in Chat is `[DONE]`.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Careful clients cannot otherwise be sure that nothing, such as usage, was still to come.
  remedy: >-
    Send the end mark last. In Chat that is `data: [DONE]`.
  edge_cases: >-
    A Messages stream with a stop reason and no `message_stop` is whole, but a client may raise.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_streaming.py

wire.after-done:
  title: No data follows the end mark.
  level: should
  harm: loses
  capability: streaming
  reason: Clients have stopped reading.
  remedy: Send it before the end mark.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_streaming.py

wire.choices:
  title: A response has a choice with index 0, and `choices` is always a list.
  level: must
  harm: breaks
  capability: streaming
  reason: Clients index the list without a check.
  remedy: Put `choices` at the top level, and send `[]` on a chunk that has none.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.numbers:
  title: Indexes and token counts are numbers.
  level: must
  harm: breaks
  capability: streaming
  reason: Typed clients refuse the reply, and others add the counts up as text.
  remedy: Send them without quotes.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.type:
  title: Every field of the specification has its type, and lies in its range.
  level: must
  harm: breaks
  capability: streaming
  reason: Typed clients refuse the whole reply, and the rest compute with a wrong value.
  remedy: Send the type that the finding names, or null.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.value:
  title: Required fields are present, and enumerations hold one of their values.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Typed clients refuse the reply, and others take `""` for a value.
  remedy: Send the field, with one of the values that the finding names. Where there is none yet, send null.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.identity:
  title: A reply has its `id`, `object` and `model`.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Typed clients refuse it, and the SDK's stream helper skips chunks of another `object`.
  remedy: Fill the three fields on every chunk.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.id-stable:
  title: All chunks of a reply have the same id.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Clients that group chunks by id see many replies.
  remedy: Make the id once a request.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.envelope-stable:
  title: All chunks of a reply have the same `model` and `created`.
  level: should
  harm: cosmetic
  capability: streaming
  reason: The specification says so, and clients differ on which chunk they believe.
  remedy: Set both once a request.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.delta:
  title: Each choice has its `delta` or `message`, with tool calls as a list.
  level: should
  harm: breaks
  capability: streaming
  reason: Clients read it without a check.
  remedy: Send an empty delta, and a list even for one call.
  source: https://github.com/openai/openai-python/issues/1677

wire.role:
  title: A reply says that its role is `assistant`.
  level: should
  harm: breaks
  capability: streaming
  reason: Clients that build the message from its deltas end up with no role, or another type of message.
  remedy: >-
    Send `role: assistant` on the first delta, and no other role after it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

wire.usage-missing:
  title: Usage is sent, in a stream when it is asked for.
  level: should
  harm: costs
  capability: usage
  reason: Cost cannot be tracked without it.
  remedy: Send the counts in the body, or on a last chunk.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py

wire.usage-once:
  title: A stream has usage on one frame.
  level: should
  harm: costs
  capability: usage
  reason: Clients add up the frames, and report many times the real cost.
  remedy: Send usage once, unless running totals are asked for.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py

wire.usage-place:
  title: Usage is at the top level, and a chunk that is sent only for it has no choice.
  level: should
  harm: costs
  capability: usage
  reason: Clients look nowhere else, and some count it twice if its chunk has a choice. See BerriAI/litellm#28735.
  remedy: Send `usage` beside `choices`, which is `[]` on a chunk that has nothing else.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py

wire.usage-zero:
  title: A prompt and an answer count as more than 0 tokens.
  level: should
  harm: costs
  capability: usage
  reason: Budgets and context limits that go by the counts are never reached.
  remedy: Count the tokens, or leave `usage` out.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/completion_usage.py

wire.usage-sum:
  title: The counts add up.
  level: should
  harm: costs
  capability: usage
  reason: Clients take `completion_tokens` for all that was generated, so costs come out too low.
  remedy: Include reasoning in `completion_tokens`, and make the total the sum.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/completion_usage.py

wire.forms-agree:
  title: Streamed and unstreamed replies have the same shape.
  level: should
  harm: cosmetic
  capability: streaming
  reason: An application that is tested with one breaks with the other.
  remedy: Run both through the same parsers and counters.
  source: https://github.com/googleapis/python-genai/issues/2868

wire.thinking-on:
  title: Switching thinking on has that effect.
  level: should
  harm: loses
  capability: reasoning
  reason: The caller believes that the model thinks when it does not.
  remedy: Honour the switch, or refuse it for a model that cannot think.
  source: https://github.com/vllm-project/vllm/issues/54881

wire.echo-arrives:
  title: Reasoning that is sent back reaches the prompt.
  level: should
  harm: loses
  capability: echo
  reason: A field that is dropped still gets 200, and the model forgets its reasoning. Only `prompt_tokens` shows it.
  remedy: Pass the field on to the chat template, under the name that replies use.
  source: https://github.com/vllm-project/vllm/issues/38488

wire.echo-any-id:
  title: A history is judged the same whoever issued its call ids.
  level: should
  harm: breaks
  capability: echo
  reason: A request that passes in testing otherwise fails after a change of provider or a restored checkpoint.
  remedy: Apply one rule to all ids.
  source: https://github.com/Prism-Shadow/agenthub/pull/212
