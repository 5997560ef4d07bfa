"""Turns an earlier assistant message back into the items that the next request's server can use."""

import json
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.messages.content import KNOWN_BLOCK_TYPES

from ..private_api import items_of_blocks, upgraded_message
from ..shared.arguments import CUSTOM_INPUT, INVALID_JSON_SUFFIX, parse_object
from ..shared.inputs import as_said, require_sendable
from ..shared.origin import Recipient, origins, reasoning_of
from ..shared.values import Json
from .items import RAW_MARK, in_item, objects, text_in, unknown_fields

CALL_TYPES = ("function_call", "custom_tool_call")
_CALL_BLOCKS = (*CALL_TYPES, "tool_call", "tool_call_chunk", "invalid_tool_call", "tool_use")
_REASONING_KEYS = ("type", "reasoning", "summary", "index", "extras", "status", *RAW_MARK)


class EarlierMessage:
    """An assistant message, whichever class saved it. Its `tool_calls` and text count, since middleware edits those."""

    def __init__(self, message: AIMessage, recipient: Recipient, *, store: bool) -> None:
        self._message, self._recipient, self._store = message, recipient, store
        stored = origins(message)
        ours = [origin for origin in stored if isinstance(origin.get("responses"), dict)]
        self._native: Json = ours[-1]["responses"] if ours else {}
        from_stock = not stored and message.response_metadata.get("model_provider") in ("openai", None)
        self._returning = from_stock or (bool(ours) and all(map(recipient.issued, ours)))
        self._fields: Json = {key: each for origin in ours for key, each in origin["responses"]["fields"].items()}
        self._calls: list[Any] = [*message.tool_calls, *message.invalid_tool_calls]

    @property
    def stored(self) -> bool:
        """Whether the recipient has this reply, so that an id can stand for it or for one of its items."""
        return self._returning and bool(self._native.get("stored", True))

    @property
    def is_response(self) -> bool:
        """Whether it came from this API, so that the id in its metadata can be a `previous_response_id`."""
        return bool(self._native) or text_in(self._message.response_metadata.get("id")).startswith("resp_")

    def items(self) -> list[Json]:
        require_sendable(self._message, "Responses", lambda block: False)
        found = list(self._items(self._blocks()))
        items = self._paired(found) if self._returning else [_without_id(item) for item in found if item]
        if not any(item and item["type"] == "reasoning" for item in found):
            items = [*self._foreign_reasoning(), *items]
        if "separated_results" in self._recipient.provider.refuses:
            items.sort(key=lambda item: item["type"] in CALL_TYPES)
        while items and items[-1]["type"] == "reasoning":  # the server refuses reasoning that nothing follows
            items.pop()
        return items

    def _blocks(self) -> list[Json]:
        message = self._message
        if "blocks" in self._native:
            return _with_text(self._native["blocks"], str(message.text))
        content = message.content if self._native else upgraded_message(message).content
        listed: list[Any] = content if isinstance(content, list) else [content]
        blocks: list[Any] = [{"type": "text", "text": each} if isinstance(each, str) else each for each in listed]
        refusal = message.additional_kwargs.get("refusal")
        if refusal and not any(each.get("type") == "refusal" for each in blocks):
            blocks.append({"type": "refusal", "refusal": refusal})
        blocks = [each["value"] if each.get("type") == "non_standard" else each for each in blocks]
        return [each if each.get("type") == "refusal" else as_said(each) for each in blocks]

    def _items(self, blocks: list[Json]) -> Iterator[Json | None]:
        """None stands where a call was removed."""
        calls = list(self._calls)
        for (kind, _), run in groupby(blocks, _item_key):
            group = list(run)
            if kind == "message":
                yield from self._text_item(group)
            elif kind == "call":
                for block in group:
                    id = block.get("call_id" if block["type"] in CALL_TYPES else "id")
                    if call := next((each for each in calls if each["id"] == id), None):
                        calls.remove(call)
                    yield call and self._call_item(call, block)
            elif self._returning:
                yield from _reasoning_item(group) if kind == "reasoning" else self._other_items(group)
        yield from (self._call_item(call, {}) for call in calls)

    def _text_item(self, blocks: list[Json]) -> Iterator[Json]:
        id = text_in(blocks[0].get("id"))
        parts = [self._part(block) for block in blocks if block.get("text") or block.get("refusal") or id]
        phase = blocks[0].get("phase") or (blocks[0].get("extras") or {}).get("phase")
        marks = {"id": id if self._store and not id.startswith("lc_") else None, "phase": phase}
        own = self._fields.get(id, {}) if self._returning else {}
        if parts:
            yield {**own, "type": "message", "role": "assistant", "content": parts, **unknown_fields(marks, ())}

    def _part(self, block: Json) -> Json:
        if block["type"] == "refusal":
            return {"type": "refusal", "refusal": text_in(block.get("refusal"))}
        annotated = {"type": "text", "annotations": objects(block.get("annotations")) if self._returning else []}
        annotations = items_of_blocks([annotated], [])[0]["annotations"]
        text = text_in(block.get("text"))
        return {"type": "output_text", "text": text, "annotations": [*map(in_item, annotations)]}

    def _call_item(self, call: Json, block: Json) -> Json:
        extras = block.get("extras") or {}
        own = {"id": block.get("id") if block.get("type") in CALL_TYPES else extras.get("item_id")}
        own |= {key: block.get(key, extras.get(key)) for key in ("namespace", "async")}
        own = unknown_fields(own | self._fields.get(call["id"], {}), ())
        item = {**(own if self._returning else {}), "call_id": call["id"], "name": call["name"] or ""}
        args = call["args"]
        if "custom_tool_call" in (own.get("type"), block.get("type")):
            text = args.get(CUSTOM_INPUT) if isinstance(args, dict) else text_in(args).removesuffix(INVALID_JSON_SUFFIX)
            return item | {"type": "custom_tool_call", "input": text_in(text)}
        return item | {"type": "function_call", "arguments": self._arguments(args, text_in(block.get("arguments")))}

    def _arguments(self, args: object, written: str) -> str:
        """As the model wrote them if they are unchanged, which keeps the prompt cache."""
        if isinstance(args, dict):
            return written if _compact(parse_object(written)) == _compact(args) else _compact(args)
        if "invalid_arguments" in self._recipient.provider.refuses:
            return "{}"
        return text_in(args).removesuffix(INVALID_JSON_SUFFIX)

    def _other_items(self, blocks: list[Json]) -> Iterator[Json]:
        """The items of the server's own tools. ChatOpenAI knows how to get them back from standard blocks."""
        for block in items_of_blocks(blocks, []):
            item = {key: value for key, value in block.items() if key != "index"}
            if item["type"] == "image_generation_call" and self.stored and self._store and "id" in item:
                yield {"type": item["type"], "id": item["id"]}
            elif item["type"] not in (*KNOWN_BLOCK_TYPES, "message_part") and (self._native or "id" in item):
                yield item

    def _paired(self, found: list[Json | None]) -> list[Json]:
        """The server ties reasoning to the next item by their ids. If either has to stay out, the ids do too."""
        items = [item for item in found if item]
        pairs = [(item, after) for item, after in pairwise([*found, None]) if item and item["type"] == "reasoning"]
        if self._recipient.provider.echo.level == "never":
            return [_without_id(item) for item in items if item["type"] != "reasoning"]
        ids = [[item.get("id"), after and after.get("id")] for item, after in pairs]
        issued = self._native.get("reasoning_pairs", ids)
        if self.stored and self._store:
            intact = ids == issued and all(after for _, after in ids)
        else:
            intact = not any(_by_id_alone(item) for item, _ in pairs)
        if intact and len(pairs) >= len(issued):
            return items
        return [_without_id(item) for item in items if item["type"] != "reasoning" or not _by_id_alone(item)]

    def _foreign_reasoning(self) -> list[Json]:
        """Reasoning from elsewhere has no id or ciphertext, so only a server that reads raw reasoning can use it."""
        provider = self._recipient.provider
        takes_text = "reasoning_text" in (provider.echo.field, provider.reasoning.field) and not provider.echo.own_only
        if not takes_text or provider.echo.level == "never":
            return []
        blocks = (block for block in self._message.content_blocks if block["type"] == "reasoning")
        text = "".join(block.get("reasoning", "") for block in blocks)
        text = text or reasoning_of(self._message)
        return [{"type": "reasoning", "summary": [], "content": [_raw_part(text)]}] if text else []


def _item_key(block: Json) -> tuple[str, object]:
    """What the blocks of one item have in common."""
    kind = block.get("type")
    if kind in ("text", "refusal"):
        return "message", (block.get("id"), block.get("phase"))
    if kind == "reasoning":
        return "reasoning", block.get("id")
    return ("call" if kind in _CALL_BLOCKS else "other"), None


def _reasoning_item(blocks: list[Json]) -> Iterator[Json]:
    """From ChatOpenAI's own block, or from the standard blocks that `content_blocks` makes of it, one for each part."""
    extras = {key: value for block in blocks for key, value in (block.get("extras") or {}).items()}
    fields = extras | {key: value for block in blocks for key, value in block.items()}
    item = {"type": "reasoning", **unknown_fields(fields, _REASONING_KEYS)}
    texts = [block["reasoning"] for block in blocks if "reasoning" in block]
    texts += [text_in(part.get("text")) for block in blocks for part in objects(block.get("summary"))]
    if RAW_MARK.items() <= extras.items():
        yield item | {"summary": extras.get("summary", []), "content": [_raw_part("".join(texts))]}
    elif (item.get("id") and not item["id"].startswith("lc_")) or item.get("encrypted_content"):
        yield item | {"summary": [{"type": "summary_text", "text": text} for text in texts]}


def _compact(value: object) -> str:
    """As OpenAI writes arguments."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _raw_part(text: str) -> Json:
    return {"type": "reasoning_text", "text": text}


def _by_id_alone(reasoning: Json) -> bool:
    return not (reasoning.get("encrypted_content") or reasoning.get("content"))


def _without_id(item: Json) -> Json:
    tied = item["type"] in ("message", "reasoning", *CALL_TYPES)
    return {key: value for key, value in item.items() if key != "id"} if tied else item


def _with_text(blocks: list[Json], text: str) -> list[Json]:
    """The blocks kept for a message whose content is a string, which the application may have edited since."""
    if "".join(block["text"] for block in blocks if block["type"] == "text") == text:
        return blocks
    others = [block for block in blocks if block["type"] != "text"]
    place = next((at for at, block in enumerate(others) if block["type"] in CALL_TYPES), len(others))
    return [*others[:place], {"type": "text", "text": text}, *others[place:]]
