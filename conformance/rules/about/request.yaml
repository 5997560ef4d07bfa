request.header:
  title: The provider's required headers are sent.
  level: must
  harm: breaks
  capability: errors
  reason: Without them every request is refused. See anomalyco/opencode#47763.
  remedy: Add the header from the provider's file.
  in_langchain: ChatOpenAI takes it in `default_headers`.
  source: The provider's file, under `headers`, which cites its own source.

request.thinking:
  title: The thinking setting becomes the provider's own switch.
  level: must
  harm: loses
  capability: reasoning
  reason: >-
    Providers ignore one another's switches without an error, so the model thinks, or does not, against your setting.
    See agentscope-ai/QwenPaw#5132.
  remedy: Send the fields under `thinking` in the provider's file.
  source: The provider's file, under `thinking`, which cites its own source.

request.token-limit:
  title: The token cap goes in the field that the provider reads.
  level: must
  harm: costs
  capability: usage
  reason: >-
    ChatOpenAI renames `max_tokens` to `max_completion_tokens`, which some providers refuse and others ignore, at your
    cost. See earendil-works/pi#8018.
  remedy: Send the field that the provider's file names.
  in_langchain: ChatOpenAI takes it in `extra_body`.
  source: The provider's file, under `token_limit`, which cites its own source.

request.usage-asked:
  title: A stream is asked for usage.
  level: should
  harm: costs
  capability: usage
  reason: Most providers send no counts in a stream unless asked, and ChatOpenAI does not ask a custom URL.
  remedy: Send `stream_options.include_usage`.
  in_langchain: With ChatOpenAI, set `stream_usage=True`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py

request.stream-options:
  title: >-
    `stream_options` is left out where it is refused.
  level: must
  harm: breaks
  capability: usage
  reason: It is valid only in a stream, and some endpoints refuse it altogether. See earendil-works/pi#596.
  remedy: Leave `stream_options` out for this provider.
  in_langchain: With ChatOpenAI, set `stream_usage=False`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.role:
  title: The developer role is sent only where it is known.
  level: must
  harm: breaks
  capability: text
  reason: Other providers refuse the whole request. See DayuanJiang/next-ai-draw-io#304.
  remedy: Send `system`.
  source: The provider's file, under `refuses`, which cites its own source.

request.content-parts:
  title: Content holds only parts that the format has.
  level: must
  harm: breaks
  capability: text
  reason: LangChain's own blocks and other vendors' thinking parts are refused as unknown types. See SREGym/SREGym#787.
  remedy: Turn reasoning blocks into the provider's echo field, and drop other foreign blocks.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_assistant_message_param.py

request.content-list:
  title: Text goes as a string where lists are refused.
  level: must
  harm: breaks
  capability: text
  reason: >-
    LangChain keeps content as a list of blocks on several call paths, and some providers take only strings. See
    Gitlawb/openclaude#806.
  remedy: Flatten content that is only text.
  source: The provider's file, under `refuses`, which cites its own source.

request.content-null:
  title: Empty content is `null` or `""`, as the provider wants.
  level: must
  harm: breaks
  capability: tools
  reason: >-
    OpenAI refuses `null` without tool calls. Beside calls, some providers refuse `null` and others `""`. See
    vercel/ai#14950.
  remedy: Send `""` when there are no calls, and follow the provider's file when there are.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_assistant_message_param.py

request.user-names:
  title: User names go out, except where differing ones are refused.
  level: must
  harm: loses
  capability: text
  reason: >-
    Summarising middleware and group chats name their messages. The model needs the names to tell speakers apart, but
    some providers refuse the request.
  remedy: Drop `name` from user messages only for a provider that refuses it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_user_message_param.py

request.tool-id-format:
  title: Call ids have the form that the provider requires.
  level: must
  harm: breaks
  capability: tools
  reason: >-
    Some providers refuse ids that another provider issued, so a conversation cannot move to them. See
    langchain-ai/langchain#24668.
  remedy: Map foreign ids, at both ends, to the required form.
  source: The provider's file, under `tool_ids`, which cites its own source.

request.structured-method:
  title: Structured output uses a method that the provider accepts.
  level: must
  harm: breaks
  capability: structured
  reason: >-
    Some providers refuse JSON schemas, and some refuse a forced tool while the model thinks. See
    langchain-ai/langchain#29282.
  remedy: Ask for structured output in a way that this provider takes.
  in_langchain: In LangChain, that is the `method` of `with_structured_output`.
  source: The provider's file, under `refuses`, which cites its own source.

request.stream-only:
  title: Thinking is asked for in a stream where the provider requires it.
  level: must
  harm: breaks
  capability: streaming
  reason: Some models refuse an unstreamed request while they think. See langchain4j/langchain4j#3974.
  remedy: Stream, and collect the chunks.
  source: The provider's file, under `refuses`, which cites its own source.

request.echo:
  title: Reasoning goes back where the provider requires it.
  level: must
  harm: breaks
  capability: echo
  reason: >-
    The provider refuses the next request, or the model loses its train of thought in a tool loop. See
    langchain-ai/langchain#34166.
  remedy: Put each assistant message's reasoning in the provider's echo field.
  in_langchain: In LangChain, override `_get_request_payload`.
  edge_cases: >-
    Not knowing the form in which another client saved reasoning only warns. In a recording, an assistant message
    counts as an earlier reply if two of these agree: the message before it, a call's id, a call's name and arguments,
    and its text. If the recording starts at the failed request, an error that names the missing reasoning or
    signature stands in for the reply.
  source: The provider's file, under `echo`, which cites its own source.

request.echo-advised:
  title: Reasoning and signatures go back where the provider can use them.
  level: should
  harm: loses
  capability: echo
  reason: The request succeeds without them, and the model forgets why it made its calls.
  remedy: Put each assistant message's reasoning in the provider's echo field.
  in_langchain: In LangChain, override `_get_request_payload`.
  source: https://github.com/vllm-project/vllm/issues/38488

request.echo-empty:
  title: A message with no reasoning has the empty field where the provider requires it.
  level: must
  harm: breaks
  capability: echo
  reason: >-
    Such a provider refuses an absent field and accepts `""`, so the loop breaks only now and then. See
    HKUDS/nanobot#4227.
  remedy: Send `""` rather than leaving the field out.
  source: The provider's file, under `echo`, which cites its own source.

request.echo-exact:
  title: Reasoning goes back to the letter, on its own message.
  level: must
  harm: loses
  capability: echo
  reason: Edited, doubled or misplaced reasoning misleads the model and defeats the prompt cache.
  remedy: Do not strip or join reasoning, and match it to its message rather than by position.
  source: https://docs.z.ai/guides/capabilities/thinking-mode.md

request.echo-once:
  title: Reasoning goes back in one field.
  level: should
  harm: costs
  capability: echo
  reason: A server that reads two fields may bill and show the model both copies.
  remedy: Send only the provider's echo field.
  source: https://github.com/MayDay-wpf/snow-app/issues/116

request.echo-forbidden:
  title: Reasoning stays out of fields that the provider does not take.
  level: must
  harm: breaks
  capability: echo
  reason: Strict providers refuse every later request of the conversation. See QwenLM/qwen-code#11045.
  remedy: Choose the echo field by the provider that the request goes to, not the one that the message came from.
  source: The provider's file, under `echo`, which cites its own source.

request.details:
  title: Signed `reasoning_details` go back reassembled.
  level: must
  harm: breaks
  capability: echo
  reason: A signature covers a whole entry, so pieces or a lost signature fail upstream. See agno-agi/agno#8794.
  remedy: Merge the pieces that share an index, and keep the frame that has only the signature.
  source: The provider's own reply

request.signature:
  title: A signature that the provider requires goes back with its message or call.
  level: must
  harm: breaks
  capability: echo
  reason: The provider refuses a tool result whose call has lost its signature.
  remedy: Keep `extra_content`, or the field that the finding names, with the message, and put it back where it came.
  source: The provider's file, under `signatures` or `vendor_fields`, which cites its own source.

request.foreign-signature:
  title: What one provider signed or encrypted does not go to another that checks it.
  level: must
  harm: breaks
  capability: echo
  reason: After a fallback or a change of model, the new provider refuses this turn and every later one.
  remedy: Keep with each reply which endpoint sent it. Give any other endpoint only its text and its calls.
  source: The provider's file, under `signatures` or `refuses.unknown_items`, which cites its own source.

request.unsigned-call:
  title: A call that the provider did not sign has its placeholder for a signature.
  level: must
  harm: breaks
  capability: echo
  reason: >-
    Since the user last spoke, the first call of each reply needs a signature, even if another model made it or it was
    written by hand. So a fallback in the middle of a tool loop is refused.
  remedy: Put the provider's `signatures.placeholder` in that call's `extra_content`.
  source: https://docs.cloud.google.com/vertex-ai/generative-ai/docs/thought-signatures

request.opaque-value:
  title: A vendor's signatures and other opaque values go back with their message.
  level: should
  harm: loses
  capability: echo
  reason: They exist only to be sent back. Without them the model loses its reasoning, or the request is refused.
  remedy: Keep the field with the message, and put it back where it came.
  edge_cases: >-
    A value is opaque if its key says so (`signature`, `encrypted`, `opaque`, `redacted`) or it looks like a base64
    token.
  source: https://docs.litellm.ai/docs/reasoning_content

request.model:
  title: The request names the model that the adapter was given.
  level: must
  harm: breaks
  capability: text
  reason: Another name reaches another model, or none.
  remedy: Pass `model` through unchanged.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.history:
  title: Every message goes out, once and in order.
  level: must
  harm: loses
  capability: text
  reason: A model that is shown another conversation answers another question, and nothing reports it.
  remedy: Convert messages one to one. Do not merge, filter or reorder them.
  edge_cases: >-
    A client may drop a broken call that has no result, or make up a result for it, and its arguments may go as `{}`.
    It may leave out a reply that has only reasoning, or nothing where the provider refuses that. Where the provider
    could refuse a later system message, it may merge that into the first or send it as a user's. A Responses client
    may name what the server has stored, and a compaction item stands for all that came before it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.text:
  title: The text of every message goes out to the letter.
  level: must
  harm: loses
  capability: text
  reason: Trimmed or rewritten history changes what the model sees and defeats the provider's prompt cache.
  remedy: Do not strip or reformat content, and keep reasoning out of it unless the provider uses think tags.
  edge_cases: >-
    Text parts may go as parts, or as one string with whitespace between them. In somebody's recording, the spacing
    and punctuation of a reply are not judged, and a reply that middleware rewrote on purpose is reported as changed.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.images:
  title: The images of every message go out, unchanged and in order.
  level: must
  harm: loses
  capability: text
  reason: The model otherwise answers about a picture that it never saw.
  remedy: Send each as an image part. Where a tool message takes only text, add a user message after the results.
  edge_cases: >-
    Media in a tool's result may move to a user message after the results.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_user_message_param.py

request.files:
  title: Documents, audio and video go out unchanged, or the client refuses them.
  level: must
  harm: loses
  capability: text
  reason: The model otherwise answers about a file that it never saw, and nothing tells the application.
  remedy: Send each as the protocol's part for it, with its name. Where there is none, raise an error.
  edge_cases: >-
    A client may raise before it sends anything, which skips the case. So it may for a link, a cache mark, a later
    system message or a strict tool.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_content_part_param.py

request.tool-error:
  title: A failed tool's result is marked as an error, where the protocol has a mark.
  level: must
  harm: loses
  capability: tools
  reason: The model otherwise takes the error's text for what the tool found.
  remedy: Send `is_error` with the result.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/tool_result_block_param.py

request.cache-marks:
  title: Cache marks go out where they stood, with their `ttl`.
  level: must
  harm: costs
  capability: caching
  reason: Nothing fails without them, and every turn pays for the whole prompt.
  remedy: Copy the mark when you convert or flatten a block. A client may add marks of its own.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/cache_control_ephemeral_param.py

request.cache-prefix:
  title: Each request starts as the one before it did.
  level: should
  harm: costs
  capability: caching
  reason: >-
    A cache serves nothing past the first difference. Tools count first, down to the order of their keys, and then the
    messages. Marks that move do not count, nor does reasoning that is left out of a finished turn. The share is
    estimated by characters.
  remedy: Keep clocks and reminders out of the system prompt and of earlier messages, and send tools in one order.
  source: https://platform.claude.com/docs/en/build-with-claude/prompt-caching

request.cache-limits:
  title: Cache marks keep to the provider's number and order.
  level: must
  harm: breaks
  capability: caching
  reason: The whole request is refused. See bytedance/deer-flow#2449.
  remedy: Take the mark off older messages when you add one, and put marks with a longer `ttl` first.
  source: The provider's file, under `cache`, which cites its own source.

request.media:
  title: Media are of a kind, type and size that the provider takes.
  level: must
  harm: breaks
  capability: text
  reason: The request is refused, and so is every later one while the file stays in the history.
  remedy: Convert the file, send its text, or refuse it before it enters the history.
  source: The provider's file, under `media` or `refuses`, which cites its own source.

request.schema-limits:
  title: Schemas use only what the provider takes.
  level: must
  harm: breaks
  capability: tools
  reason: One tool of an MCP server is enough to have every request refused.
  remedy: Rewrite the schema at the place that the finding names, or do not ask for `strict`.
  source: The provider's file, under `schemas`, which cites its own source.

request.system-place:
  title: System messages stand only where the provider takes them.
  level: must
  harm: breaks
  capability: text
  reason: Middleware adds them in mid-conversation, and many chat templates refuse that. See bytedance/deer-flow#3707.
  remedy: Merge it into the first system message, or send it as a user's, which keeps the cache.
  source: The provider's file, under `refuses`, which cites its own source.

request.defined-values:
  title: Values keep to the protocol's ranges and enumerations, and are null only where it allows that.
  level: should
  harm: breaks
  capability: errors
  reason: This provider's file does not say that it refuses them, but a server that validates its input does.
  remedy: Send a value that the finding lists. If it is the provider's own, add its path to `extensions` in its file.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.retry:
  title: A request that was refused for what it holds is not sent again unchanged.
  level: should
  harm: costs
  capability: errors
  reason: It will be refused again, and the user waits for the error.
  remedy: Retry only rate limits, overloads and broken connections.
  source: https://www.rfc-editor.org/rfc/rfc9110#name-400-bad-request

request.tool-calls:
  title: Earlier tool calls go back with their ids, names and arguments.
  level: must
  harm: loses
  capability: tools
  reason: The model has to see the calls that it made, and providers check them against the results.
  remedy: Send each valid and invalid call of the message, with nothing added to its arguments.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_assistant_message_param.py

request.tool-arguments:
  title: Arguments go back in the format's own type, which is JSON text, or in Messages an object.
  level: must
  harm: breaks
  capability: tools
  reason: Strict servers answer another type with 400. See isair/jarvis#560.
  remedy: Serialise the arguments, or in Messages parse them.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call_param.py

request.tool-results:
  title: Each tool result names the call that it answers.
  level: must
  harm: breaks
  capability: tools
  reason: A result with an unknown id is refused, or taken for the answer to another call.
  remedy: If ids have to be mapped, map the call and its result the same way.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_tool_message_param.py

request.tools:
  title: Bound tools go out with their names, descriptions and schemas.
  level: must
  harm: loses
  capability: tools
  reason: A model cannot call well what it is not told about.
  remedy: >-
    Pass tool definitions through. Inlining references, dropping titles, another spelling of a union or constant, moving
    a keyword into the description, and what the provider's `schemas` require are no fault.
  edge_cases: >-
    A schema may be rewritten, if it means the same or the provider's `schemas` require that.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.tool-choice:
  title: The tool choice goes out as it was given.
  level: must
  harm: acts
  capability: tools
  reason: Without it a forced call is optional, and a forbidden one is possible.
  remedy: Pass `tool_choice` through, and add none of your own.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.response-format:
  title: The response format goes out as it was given.
  level: must
  harm: loses
  capability: structured
  reason: Without it the model is free to answer in prose.
  remedy: Pass `response_format` through.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.parameters:
  title: Stop sequences and bound parameters go out as they were given.
  level: must
  harm: loses
  capability: text
  reason: A parameter that is dropped has no effect, and nothing says so.
  remedy: Pass call-time arguments into the request body.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.holds:
  title: The request holds what the scenario says it has to.
  level: must
  harm: loses
  capability: text
  reason: The scenario's author knows that the provider needs it.
  remedy: Send what the finding shows.
  source: The scenario's `request`.

request.lacks:
  title: The request is free of what the scenario says it must not hold.
  level: must
  harm: loses
  capability: text
  reason: The scenario's author knows that the provider refuses it, or must not see it.
  remedy: Leave out what the finding shows.
  source: The scenario's `request`.

request.sent:
  title: The adapter sends a request for each turn.
  level: must
  harm: breaks
  capability: text
  reason: >-
    An adapter that raises before it sends anything cannot carry this conversation, whatever the provider would say.
  remedy: >-
    Read the exception: it usually names the message or setting that the adapter cannot convert.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.endpoint:
  title: Requests go to the endpoint of the protocol under test.
  level: must
  harm: breaks
  capability: text
  reason: >-
    Most compatible providers have no other API, and LangChain switches to the Responses API for some model names by
    itself.
  remedy: Test the client with the `--protocol` that it speaks.
  in_langchain: With ChatOpenAI, set `use_responses_api` to fit it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

request.once:
  title: A request that got a sound reply is not sent again.
  level: should
  harm: costs
  capability: usage
  reason: Each reply is billed, and the application sees the usage of only one.
  remedy: Retry only after an error, and do not call the model both to stream and to build the message.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_base_client.py

request.accepted:
  title: A real provider accepts the adapter's request.
  level: must
  harm: breaks
  capability: errors
  reason: The provider took our request for this turn and refused the adapter's, which broke the dialect.
  remedy: Mend the other `request.*` findings of the case; the provider's message says which one it minds.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py
