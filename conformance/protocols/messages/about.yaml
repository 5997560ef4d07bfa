wire.event-name:
  title: Each event has an `event:` line that repeats the `type` in its data.
  level: must
  harm: breaks
  capability: streaming
  reason: >-
    Clients dispatch on one or the other. Anthropic's SDK silently discards an event that has no name.
    In Responses, the Open Responses specification requires the same.
  remedy: Send both, with the same value.
  source: https://platform.claude.com/docs/build-with-claude/streaming

wire.event-order:
  title: Events come in the order that the protocol gives.
  level: must
  harm: breaks
  capability: streaming
  reason: >-
    Clients build the reply on the first event and finish it on the last, so they raise or lose what is out of place.
    In Responses, the Open Responses specification gives the order.
  remedy: Open the reply once, send its content, and then end it.
  source: https://platform.claude.com/docs/build-with-claude/streaming

wire.block-index:
  title: Each block is opened once, with its position as its index, and its deltas name that index.
  level: must
  harm: breaks
  capability: streaming
  reason: Clients keep blocks in a list and look each delta up by index, so they raise or add it to the wrong block.
  remedy: Count blocks from 0, and send `content_block_start` before a block's first delta.
  source: https://platform.claude.com/docs/build-with-claude/streaming

wire.block-closed:
  title: Each block is closed before the next opens, and before the reply ends.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Many clients track only the current block, and hand a call over when it closes.
  remedy: Send a block's signature and `content_block_stop` as soon as its last delta has gone.
  source: https://platform.claude.com/docs/build-with-claude/streaming

wire.message:
  title: A successful Messages response holds a message.
  level: must
  harm: breaks
  capability: text
  reason: There is no reply to read. The server may have answered in another API's format.
  remedy: Answer with a `message` object or its events, or with an error status.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/message.py

wire.usage-cumulative:
  title: The counts in `message_delta` are running totals.
  level: must
  harm: costs
  capability: usage
  reason: Clients keep the last count, so one that covers only the latest tokens is taken for the whole.
  remedy: Send the total so far in each `message_delta`.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/message_delta_usage.py

wire.usage-cached:
  title: In Messages, `input_tokens` leaves the cached tokens out.
  level: must
  harm: costs
  capability: usage
  reason: Clients add the three input counts, so cached tokens are counted twice or priced as new ones.
  remedy: Subtract cache reads and writes from `input_tokens`, and report them in their own fields.
  edge_cases: >-
    It is found when the reply also has `prompt_tokens`, or when a live run repeats a prompt and the cache count rises
    while `input_tokens` stays. A server that never fills the cache fields cannot be told from one without a cache.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/message.py

wire.server-tool:
  title: A finished turn has the result of each tool that the server runs.
  level: should
  harm: breaks
  capability: tools
  reason: The client cannot answer that call, and a history that holds it without its result is refused.
  remedy: Send the result block, or end the reply with `pause_turn`.
  source: https://github.com/gsd-build/gsd-2/issues/2869

message.retryable:
  title: An overload that is reported inside a 200 is not called permanent.
  level: should
  harm: breaks
  capability: errors
  reason: It stands for status 529. An exception that says not to retry stops retry middleware, though the next try may work.
  remedy: Classify an error in a stream by its `error.type`, not by the response's status.
  edge_cases: >-
    Only LangChain's exceptions have `is_retryable`, so other clients are not judged.
  source: https://platform.claude.com/docs/build-with-claude/streaming

request.block-fields:
  title: Each block has the fields that its type requires, and none that the client added while reading it.
  level: must
  harm: breaks
  capability: echo
  reason: Anthropic answers 400 to a missing field, an unknown field and an empty text block (langchain#38638).
  remedy: 'Send `"thinking": ""` beside a signature. Strip `index` and `partial_json`, and leave out empty text.'
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/content_block_param.py

request.results-together:
  title: The results of a reply's calls all come first in the next user turn, which may be several messages.
  level: must
  harm: breaks
  capability: tools
  reason: The provider answers 400, saying that `tool_use` ids have no `tool_result` (MoonshotAI/kosong#45).
  remedy: Put every result before any text.
  source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls

request.thinking-blocks:
  title: Signed and redacted thinking goes back unchanged.
  level: must
  harm: breaks
  capability: echo
  reason: >-
    The provider checks each signature against its text, and needs the blocks of a turn that is still calling tools.
    Thinking of earlier turns may be left out altogether.
  remedy: Keep each block's `signature` or `data`, also when its text is empty, and send the block back as it came.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/thinking_block.py

request.thinking-prefix:
  title: Thinking that is bound to its prefix goes back only behind that prefix.
  level: must
  harm: breaks
  capability: echo
  reason: >-
    Newer Claude models refuse a thinking block once the system prompt, the tools or a message before it has changed,
    as after trimming or a summary. Every later turn of the thread then fails too. Cache marks, the order of the tools,
    and thinking that is left out from the front are no change.
  remedy: >-
    Leave out that block and all later thinking, or set `thinking.block_binding.prefix_mismatch_behavior` to
    `drop_block`, with its beta header.
  source: https://platform.claude.com/docs/en/build-with-claude/preserved-thinking

request.citations:
  title: A citation that goes back is as it came.
  level: must
  harm: breaks
  capability: echo
  reason: Its fields are required, and they tell the model which source stood behind its earlier words.
  remedy: Send each citation back whole, empty fields included, or leave it out.
  edge_cases: >-
    A client may leave a citation out.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/text_citation_param.py

request.block-order:
  title: The blocks of a reply with signed thinking or server tools go back in the order in which they came.
  level: must
  harm: breaks
  capability: echo
  reason: The provider answers 400, saying that thinking blocks cannot be modified (BerriAI/litellm#23137).
  remedy: Keep a reply as one list of blocks, not as separate thinking, text and calls.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/thinking_block_param.py

request.server-blocks:
  title: The calls and results of tools that the server runs go back whole.
  level: must
  harm: breaks
  capability: tools
  reason: A call without its result, or the reverse, is refused. With an empty input, the model misreads what it did.
  remedy: Assemble `input_json_delta` for these blocks too, and send them back without running them.
  source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/server_tool_use_block_param.py
