wire.event-indexes:
  title: Each event gives the position of its item and of its part.
  level: must
  harm: breaks
  capability: streaming
  reason: Clients place deltas by these numbers. The official SDK's stream helper raises when they are missing or wrong.
  remedy: Send `output_index` on every event of an item, and count `content_index` from 0 within each item.
  source: https://github.com/openai/openai-python/blob/main/src/openai/lib/streaming/responses/_responses.py

wire.sequence-number:
  title: Events carry a rising `sequence_number`.
  level: should
  harm: cosmetic
  capability: streaming
  reason: Typed clients require it, and a stream is resumed from it.
  remedy: Number the events from 0.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_text_delta_event.py

wire.item-id:
  title: Each item has one id, on all its events.
  level: should
  harm: breaks
  capability: streaming
  reason: Clients that match events by `item_id` lose the item, and typed clients refuse one without an id.
  remedy: Make the id once, when the item opens. A call needs it beside its `call_id`.
  source: https://github.com/BerriAI/litellm/issues/30071

wire.call-id-stable:
  title: A call keeps its `call_id` through the stream.
  level: must
  harm: breaks
  capability: tools
  reason: Clients run the call twice, or answer it under an id that the server does not know.
  remedy: Build the terminal event from the items that were streamed.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_function_tool_call.py

wire.text-events:
  title: Each text comes in deltas and ends with its `.done` event.
  level: should
  harm: loses
  capability: streaming
  reason: Some clients read only the deltas, and others wait for the `.done` event.
  remedy: Send both, also for a call without arguments.
  source: https://github.com/vllm-project/vllm/issues/54236

wire.deltas-agree:
  title: Deltas add up to the final value.
  level: must
  harm: loses
  capability: streaming
  reason: The user sees one reply, and the history holds another.
  remedy: Build the final value from the deltas that were sent.
  edge_cases: >-
    Where they differ, or a `call_id` changes, an adapter may keep either.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_text_done_event.py

wire.final-output:
  title: The terminal event lists the items that were streamed.
  level: should
  harm: loses
  capability: streaming
  reason: A client that reads only the final response, or only the item events, loses them.
  remedy: Stream every item, and repeat them all in the terminal event's `output`.
  edge_cases: >-
    The terminal event's `output` counts. If it is empty, the items' own events do.
  source: https://github.com/openai/openai-python/issues/3312

wire.cap-status:
  title: A response that hits the token cap is `incomplete`.
  level: must
  harm: loses
  capability: text
  reason: The status is the only sign that a reply was cut, so half an answer passes for a whole one.
  remedy: Set the status to `incomplete`, and `incomplete_details.reason` to `max_output_tokens`.
  edge_cases: >-
    It needs a reply that used exactly the cap and is plainly unfinished: it has no answer, has a cut call, ends
    without punctuation under a cap of 16 or more, or comes from a scenario that is bound to hit the cap.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response.py

wire.status:
  title: A response's status agrees with its terminal event and its items.
  level: must
  harm: loses
  capability: text
  reason: Clients go by one of them, so a cut reply or call passes for a whole one.
  remedy: End with `response.incomplete` whenever the last item is incomplete.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_incomplete_event.py

wire.reasoning-item:
  title: Reasoning is an item of the output.
  level: must
  harm: loses
  capability: reasoning
  reason: The response's `reasoning` field is an object of settings, so clients lose text that is put there.
  remedy: Send a `reasoning` item, with the text in its `content`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response.py

message.encrypted-reasoning:
  title: Encrypted reasoning reaches the application whole.
  level: must
  harm: loses
  capability: reasoning
  reason: Without it, a conversation that the server does not store loses the model's reasoning at each turn.
  remedy: Take `encrypted_content` from `response.output_item.done`. The copy in `added` may be partial.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_reasoning_item.py

message.phase:
  title: Each message keeps its `phase`, as a part of its own.
  level: must
  harm: loses
  capability: text
  reason: The application cannot tell the model's commentary from its final answer.
  remedy: Keep a text part for each message item, with the item's `phase`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_output_message.py

request.item-shape:
  title: Input items have the format's own types and fields.
  level: must
  harm: breaks
  capability: text
  reason: The server refuses what is left over from Chat Completions or from a framework's own blocks.
  remedy: Build each item from the fields that the format has.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_input_item_param.py

request.results-follow:
  title: Outputs follow their calls directly, where the provider needs that.
  level: must
  harm: breaks
  capability: tools
  reason: The provider reads any other item as the end of the turn, and finds the calls unanswered.
  remedy: Send a turn's reasoning and text first, then its calls, then their outputs.
  source: https://github.com/pydantic/pydantic-ai/tree/main/tests/models/cassettes/test_deepseek_responses

request.stored-id:
  title: A request names only responses and items that the server has stored.
  level: must
  harm: breaks
  capability: text
  reason: The server cannot find the conversation, and refuses the request.
  remedy: >-
    Send the whole conversation after `store: false`, to another server, and to one that keeps no responses.
  edge_cases: >-
    A provider that refuses `previous_response_id` is taken to store nothing. A response or item that a recording
    lacks counts as missing only if the provider says so.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_create_params.py

request.unstored-item:
  title: Reasoning that was not stored goes back with its encrypted content, or not at all.
  level: must
  harm: breaks
  capability: echo
  reason: The server looks the id up, finds nothing, and refuses the request.
  remedy: Ask for `reasoning.encrypted_content` and return it, or leave the item out.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_reasoning_item.py

request.item-id:
  title: An item's `id` is its own, and occurs once.
  level: must
  harm: breaks
  capability: tools
  reason: The server refuses a `call_id` in that place, and an item that it already has.
  remedy: Leave `id` out where it is not known. With `previous_response_id`, send only the new items.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_function_tool_call.py

request.encrypted-reasoning:
  title: Encrypted reasoning goes back unchanged.
  level: must
  harm: breaks
  capability: echo
  reason: The server cannot decrypt it, and refuses the request.
  remedy: Send the value from `response.output_item.done`, and never join it to the one from `added`.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_reasoning_item.py

request.reasoning-pair:
  title: A reasoning item and the item after it go back together.
  level: must
  harm: breaks
  capability: echo
  reason: The server ties the two by their ids, and refuses either without the other.
  remedy: Send both with their ids. Or leave the reasoning out, and the other item's `id` too.
  source: https://github.com/pydantic/pydantic-ai/tree/main/tests/models/cassettes/test_openai_responses

request.phase:
  title: A message goes back with its `phase`.
  level: should
  harm: loses
  capability: echo
  reason: The model takes its commentary for a final answer, and repeats it or stops early.
  remedy: Send each message item on its own, with the `phase` that it came with.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_output_message.py

request.item-order:
  title: A reply's items all go back, in the order in which they came.
  level: should
  harm: loses
  capability: echo
  reason: The model loses what its own tools found, and the changed prefix misses the prompt cache.
  remedy: Send the output items back as they are.
  source: https://github.com/openai/openai-python/blob/main/src/openai/types/responses/response_reasoning_item.py

wire.foreign-event:
  title: A stream has only the protocol's events, and a vendor's own with a prefix once it has opened.
  level: should
  harm: cosmetic
  capability: streaming
  reason: >-
    Gateways pass on their upstream's private events. A client that checks each event's type, or expects
    `response.created` first as OpenAI's stream helper does, raises. See router-for-me/CLIProxyAPI#6007.
  remedy: Leave the event out, or name it `vendor:event` and send it after `response.created`.
  source: https://www.openresponses.org/specification
