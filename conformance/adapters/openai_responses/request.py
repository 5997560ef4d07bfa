"""Writes a conversation as a request's `input`."""

from collections.abc import Callable, Iterator, Sequence

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from ...providers import Provider
from ..shared.history import with_content
from ..shared.inputs import as_image_url, as_text, is_media, marks_of, standard_blocks, unsendable, url_of
from ..shared.origin import Recipient
from ..shared.values import Json, blocks_of, mapping
from .history import CALL_TYPES, EarlierMessage
from .items import text_in

Render = Callable[[BaseMessage], list[Json]]
"""ChatOpenAI's items for one message."""

_TITLE = "Responses"
_OWN_PARTS = ("input_text", "input_image", "input_file", "input_audio")


def conversation_fields(
    messages: Sequence[BaseMessage], recipient: Recipient, body: Json, render: Render, *, by_id: bool
) -> Json:
    """`by_id`: the last reply that the server has stored stands for itself and for all before it."""
    by_id = by_id and "previous_response_id" not in recipient.provider.refuses
    fields: Json = {"input": []}
    custom: set[str] = set()
    for message in messages:
        if not isinstance(message, AIMessage):
            fields["input"] += (_answering(item, custom) for item in _items(message, render, recipient.provider))
            continue
        earlier = _earlier(message, recipient, body)
        items = earlier.items()
        custom.update(item["call_id"] for item in items if item["type"] == "custom_tool_call")
        id = text_in(message.response_metadata.get("id"))
        if by_id and id and earlier.stored and earlier.is_response:
            fields = {"input": [], "previous_response_id": id}
        else:
            fields["input"] += items
    return fields


def other_calls(messages: Sequence[BaseMessage], recipient: Recipient, body: Json) -> set[object]:
    """The calls to a computer, a shell and the like that go back. Their results answer no function call."""
    holders = [each for each in messages if isinstance(each, AIMessage)]
    items = (item for each in holders for item in _earlier(each, recipient, body).items())
    return {item["call_id"] for item in items if "call_id" in item and item["type"] not in CALL_TYPES}


def _earlier(message: AIMessage, recipient: Recipient, body: Json) -> EarlierMessage:
    return EarlierMessage(message, recipient, store=body.get("store") is not False)


def _answering(item: Json, custom: set[str]) -> Json:
    is_custom = item.get("type") == "function_call_output" and item["call_id"] in custom
    return item | {"type": "custom_tool_call_output"} if is_custom else item


def _items(message: BaseMessage, render: Render, provider: Provider) -> Iterator[Json]:
    if isinstance(message.content, str):
        yield from render(message)
        return
    blocks = [each for block in blocks_of(message.content) for each in _responses_blocks(block)]
    if isinstance(message, ToolMessage):
        for block in blocks:
            if block.get("type") in ("audio", "input_audio", "video"):  # it would go as a JSON string
                raise unsendable(block, _TITLE, "a tool's result")
        yield from render(with_content(message, blocks))
        return
    # One block at a time, since ChatOpenAI passes over those that it does not know.
    parts: list[Json] = []
    for block in blocks:
        is_for_system = (mapping(block.get("value")) or block).get("type") == "additional_tools"
        items = render(with_content(message, [block]) if is_for_system else HumanMessage([block]))
        marks = {mark: value for mark, value in marks_of(block).items() if mark in provider.cache.marks}
        parts += [part | marks for item in items if "role" in item for part in item.get("content", ())]
        yield from (item for item in items if not ("role" in item and "content" in item))
        if not items:
            parts.append(_passed_on(block))
    if parts:
        yield render(with_content(message, ""))[0] | {"content": parts}


def _responses_blocks(block: Json) -> list[Json]:
    if block.get("type") in _OWN_PARTS:
        return [block]
    blocks = standard_blocks(block)
    if block.get("type") == "non_standard" and blocks == [block.get("value")] and not is_media(blocks[0]):
        return [block]  # ChatOpenAI looks for a computer's output inside it
    return list(map(_responses_block, blocks))


def _responses_block(block: Json) -> Json:
    match block:
        case {"type": "text-plain", "text": _}:
            return as_text(block)
        case {"type": "image", "file_id": file_id}:
            return {"type": "input_image", "file_id": file_id, "detail": block.get("extras", {}).get("detail", "auto")}
        case {"type": "image"} if url_of(block):
            return as_image_url(block)
        case {"type": "audio", "base64": data, "mime_type": mime_type}:
            return {"type": "input_audio", "audio_url": f"data:{mime_type};base64,{data}"}
    return block


def _passed_on(block: Json) -> Json:
    """A provider's own kind of input, such as `input_video`."""
    part = mapping(block.get("value")) or block
    if not str(part.get("type")).startswith("input_"):
        raise unsendable(part, _TITLE)
    return part
