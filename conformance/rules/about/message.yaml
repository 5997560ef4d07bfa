message.think-tags:
  title: Think tags are taken out of the answer where the provider uses them.
  level: must
  harm: loses
  capability: reasoning
  reason: Users otherwise read the reasoning as the answer, and JSON does not parse. See LibreChat-AI/agents#40.
  remedy: Split a leading think section off the text, wherever frames cut the tags.
  source: The provider's file, under `reasoning`, which cites its own source.

message.reasoning:
  title: The reasoning is what the wire said.
  level: must
  harm: loses
  capability: reasoning
  reason: >-
    Reasoning that is lost cannot be shown, or sent back to a provider that requires it. See
    langchain-ai/langchain#34328.
  remedy: Read the provider's reasoning field into reasoning blocks, once and unchanged.
  edge_cases: >-
    A stutter and a model's repetition are the same bytes, so both copies have to be kept. In Responses, an item's
    reasoning is its raw text if it has any, and else its summary; an adapter may show both.
  source: The provider's file, under `reasoning`, which cites its own source.

message.reasoning-blocks:
  title: Reasoning is in standard content blocks.
  level: should
  harm: cosmetic
  capability: reasoning
  reason: Code that reads `content_blocks`, LangGraph's event stream among it, does not see `additional_kwargs`.
  remedy: Put a `reasoning` block in the message's content.
  source: https://github.com/langchain-ai/langchain/blob/master/libs/core/langchain_core/messages/ai.py

message.text:
  title: The text is what the wire said.
  level: must
  harm: loses
  capability: text
  reason: Lost whitespace or characters corrupt code, JSON and non-Latin scripts.
  remedy: Join the pieces unchanged.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.refusal:
  title: A refusal reaches the application.
  level: must
  harm: loses
  capability: text
  reason: It otherwise looks like an empty answer.
  remedy: Keep the refusal with the message, also when streaming.
  in_langchain: In LangChain it goes in `additional_kwargs`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.field:
  title: >-
    Every other field of the specification reaches the application, as does one that the provider's file says to keep.
  level: must
  harm: loses
  capability: text
  reason: Citations, audio, log probabilities and further choices are a part of the reply, and were paid for.
  remedy: Keep the field with the message, also when streaming.
  in_langchain: In LangChain it can go in `additional_kwargs`.
  edge_cases: >-
    A value has reached the application if each of its strings and fractions is anywhere in the message, under any
    name.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message.py

message.vendor-field:
  title: A vendor's own fields in a message or call reach the application.
  level: should
  harm: loses
  capability: text
  reason: They hold images, search results and signatures. A reply that has nothing else looks empty.
  remedy: Keep the fields that you do not know with the message.
  in_langchain: In LangChain they can go in `additional_kwargs`.
  edge_cases: >-
    Where a field has only whole numbers and flags, each has to be there under its own key, and one that changes from
    frame to frame is not judged. Nor is a vendor's field outside a message, delta or call, such as `usage.cost`. A
    provider's file can change the level under `vendor_fields`.
  source: https://docs.litellm.ai/docs/reasoning_content

message.model:
  title: The model's name reaches the application, also when the first frame has a blank one.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Costs and traces are filed under it, and Azure starts a stream with a placeholder.
  remedy: Take the name from the first frame that has one.
  source: https://github.com/vercel/ai/pull/20837

message.tool-calls:
  title: The application gets each tool call, once and in order.
  level: must
  harm: acts
  capability: tools
  reason: A lost call stalls an agent, and a doubled one runs twice.
  remedy: Tell calls apart by id first and by index second, and keep their order.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.tool-identity:
  title: A call keeps its id and name.
  level: must
  harm: breaks
  capability: tools
  reason: >-
    A blank or doubled name runs no tool, and a changed id is refused in the next request. See
    langchain-ai/langchain#39335.
  remedy: Pass on a call's id and name once, and `None` on its later fragments.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.tool-id-usable:
  title: Each call has an id of its own.
  level: should
  harm: breaks
  capability: tools
  reason: A tool result has to name its call, also when the provider gave it no id.
  remedy: Make up a unique id where one is missing or repeated.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_tool_message_param.py

message.tool-arguments:
  title: A call's arguments are what the wire said.
  level: must
  harm: acts
  capability: tools
  reason: The tool otherwise runs with other input, or not at all.
  remedy: Join the fragments unchanged, and parse them once, at the end. Read empty arguments as `{}`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.broken-call-runs:
  title: Cut or broken arguments never become a runnable call.
  level: must
  harm: acts
  capability: tools
  reason: >-
    LangChain closes cut JSON when it merges chunks, so a transfer of 1000 that is cut at 10 runs as 10. See
    langchain-ai/langchain#39275.
  remedy: When the stream ends, parse the arguments strictly; make the call invalid or raise.
  edge_cases: >-
    In Messages, a call that is the last block at `max_tokens` must not run unless its streamed JSON is complete;
    unstreamed, cut input still looks like an object. No call may run after `refusal` or `schema_enforcement_failed`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call.py

message.invalid-call:
  title: An invalid call keeps the text of its arguments.
  level: must
  harm: loses
  capability: tools
  reason: The application needs it to tell the model what went wrong. See langchain-ai/langchain-litellm#260.
  remedy: Keep the raw text in the invalid call's `args`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_message_function_tool_call.py

message.filtered-call:
  title: Calls from a filtered reply are not runnable.
  level: should
  harm: acts
  capability: tools
  reason: The provider stopped that reply, and the call may be the reason.
  remedy: On `content_filter`, make the calls invalid or raise.
  source: https://github.com/bytedance/deer-flow/pull/3035

message.usage:
  title: Input, output and total tokens are what the wire said.
  level: must
  harm: costs
  capability: usage
  reason: >-
    LangChain adds up the usage of every chunk, so running totals inflate cost tracking many times over. See
    langchain-ai/langchain#35545.
  remedy: Report only the last usage of a stream, wherever the provider puts it.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/completion_usage.py

message.usage-details:
  title: Cached, reasoning and audio counts are what the wire said.
  level: must
  harm: costs
  capability: usage
  reason: They are priced differently, so costs come out wrong without them.
  remedy: Report the detail counts, also from the vendor's own keys.
  in_langchain: In LangChain they go in `input_token_details` and `output_token_details`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/completion_usage.py

message.usage-output:
  title: Output tokens include reasoning where the provider counts it apart.
  level: should
  harm: costs
  capability: usage
  reason: LangChain's `output_tokens` includes reasoning, so the provider's figure understates the cost.
  remedy: Add the reasoning tokens to the output count for this provider.
  source: https://github.com/vercel/ai/pull/12425

message.finish-reason:
  title: The finish reason is what the wire said.
  level: must
  harm: loses
  capability: streaming
  reason: >-
    Applications compare it with `length` and `tool_calls`, which `stopstop` defeats. See langchain-ai/langchain#38349.
  remedy: Put the finish reason on one chunk only.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.parsed:
  title: Structured output is the reply's JSON.
  level: must
  harm: loses
  capability: structured
  reason: The application acts on the parsed object and never sees the text. See langchain-ai/langchain-nvidia#181.
  remedy: Parse the text without its reasoning, and only when it is whole.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

message.deltas:
  title: The deltas add up to the final message.
  level: must
  harm: loses
  capability: streaming
  reason: What the user watched has to be what is stored.
  remedy: Emit each piece once, and add nothing to the final message that was not streamed.
  source: https://github.com/langchain-ai/langchain/blob/master/libs/core/langchain_core/messages/ai.py

message.delta-order:
  title: Reasoning that came first is streamed first.
  level: must
  harm: cosmetic
  capability: streaming
  reason: An interface otherwise shows the thinking after the answer.
  remedy: Yield reasoning as it arrives instead of at the end.
  source: The provider's own reply

message.raised:
  title: A readable reply does not raise.
  level: must
  harm: breaks
  capability: errors
  reason: The provider answered, and the application paid for a reply that it never sees.
  remedy: Read the exception, and tolerate the field or frame that it names.
  edge_cases: >-
    A client may raise on a stream that has a stop reason and no end mark, or that the official SDK's helper cannot
    follow: events out of order, wrong indexes or changing ids. The finding is then the provider's.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_chunk.py

message.error-swallowed:
  title: A failed request raises.
  level: must
  harm: loses
  capability: errors
  reason: >-
    An error that comes back as an empty or partial message is stored and acted on as an answer. See
    BerriAI/litellm#40578.
  remedy: Raise on every error shape, also inside a response with status 200.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_streaming.py

message.cut-stream:
  title: A cut stream raises.
  level: must
  harm: loses
  capability: errors
  reason: Half an answer otherwise looks like a whole one. See pydantic/pydantic-ai#6610.
  remedy: Raise when a stream ends with neither a finish reason nor its end mark.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/chat_completion_stream_options_param.py

message.error-detail:
  title: The exception has the provider's message.
  level: should
  harm: cosmetic
  capability: errors
  reason: Without it nobody can tell a full context from an empty balance.
  remedy: Put the error body in the exception, whatever its shape.
  source: https://github.com/QwenLM/qwen-code/issues/11045

message.timeout:
  title: A silent stream ends at the adapter's time-out.
  level: must
  harm: breaks
  capability: errors
  reason: The application otherwise waits for ever.
  remedy: Pass `timeout` on to the HTTP client.
  source: https://github.com/openai/openai-python/blob/main/README.md#timeouts

message.stops-at-done:
  title: Reading stops at the stream's end mark, which in Chat is `[DONE]`.
  level: must
  harm: breaks
  capability: streaming
  reason: >-
    Some gateways keep the connection open, and the finished reply then waits for a time-out. See
    ltmoerdani/opencode-copilot-chat#170.
  remedy: Close the response at the end mark.
  source: https://github.com/openai/openai-python/blob/main/src/openai/_streaming.py

message.live:
  title: Deltas arrive as they are sent.
  level: must
  harm: costs
  capability: streaming
  reason: A user who waits for the whole reply gains nothing from streaming.
  remedy: Yield each chunk as it is read, reasoning included.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/chat/completion_create_params.py

message.history-changed:
  title: The caller's messages are left as they were.
  level: must
  harm: loses
  capability: text
  reason: They are the application's state, and end up in checkpoints.
  remedy: Copy a message before you change it.
  source: The application's own messages, before and after the call
