"""Shapes an earlier assistant message for the provider that is about to get it."""

import copy
import json
from typing import Any

from langchain_core.messages import AIMessage

from ...providers import GENERIC, Provider
from ..shared.arguments import CUSTOM_INPUT, INVALID_JSON_SUFFIX, parse_object
from ..shared.history import without_raw_calls
from ..shared.inputs import marks_of, require_sendable, said_blocks
from ..shared.origin import Recipient, origins
from ..shared.values import blocks_of, listed, mapping, text_of, text_part
from .earlier_reply import EarlierReply, read_earlier
from .echo import echo_reasoning
from .media import BLOCK_CHARACTERS, image_url_of
from .parts import Part
from .unknown_fields import is_opaque

# Leaving an empty message out would put two user messages in a row, or one after a result, which others refuse.
_NO_REPLY = "(no reply)"
_FRAMING_FIELDS = ("channel", "token_id", "token_ids")  # they describe one frame, not the message


def renderable(message: AIMessage) -> AIMessage:
    """For ChatOpenAI to render. `restore` writes the content, so only its audio's id is needed here."""
    message = without_raw_calls(message)
    if isinstance(message.content, str):
        return message
    ids = [block["id"] for block in blocks_of(message.content) if block.get("type") == "audio" and block.get("id")]
    audio = {"audio": {"id": ids[-1]}} if ids else {}
    return message.model_copy(update={"content": "", "additional_kwargs": message.additional_kwargs | audio})


def restore(sent: dict[str, Any], message: AIMessage, recipient: Recipient) -> None:
    """Completes `sent`, which is ChatOpenAI's rendering of `message`."""
    provider, earlier = recipient.provider, read_earlier(message, recipient)
    require_sendable(message, "Chat Completions", _is_sendable)
    refusal = message.additional_kwargs.get("refusal")
    in_own_field = bool(refusal and earlier.native.get("refused"))
    sent["content"] = _text_parts(message, with_refusal=not in_own_field)
    _restore_media(sent, message, earlier)
    if calls := sent.pop("tool_calls", None):
        sent["tool_calls"] = _calls(calls, message, earlier, provider)
    if earlier.native.get("extra_content"):
        sent["extra_content"] = earlier.native["extra_content"]
    if in_own_field:
        sent["refusal"] = refusal
    sent.update(_wanted_back(earlier.native.get("fields", {}), provider))
    echo_reasoning(sent, earlier, recipient)
    if not sent["content"]:
        sent["content"] = _in_place_of_content(sent, message, provider)


def _is_sendable(block: Part) -> bool:
    is_image = block.get("type") in ("image", "image_url") and image_url_of(block)
    return bool(is_image or (block.get("type") == "audio" and not block.get("id", "lc_").startswith("lc_")))


def _text_parts(message: AIMessage, *, with_refusal: bool) -> list[Part]:
    """Text blocks side by side are separate parts. One text that we split, around reasoning or for size, is joined."""
    parts: list[Part] = []
    previous: dict[str, Any] = {}
    for given, block in zip(blocks_of(message.content), said_blocks(message), strict=True):
        if not with_refusal and (mapping(given.get("value")) or given).get("type") == "refusal":
            continue
        if block.get("type") == "text" and (text := text_of(block.get("text"))):
            beside = previous.get("type") == "text" and len(text_of(previous.get("text"))) <= BLOCK_CHARACTERS
            if not parts or marks_of(parts[-1]) or (beside and not _streamed_by_us(block)):
                parts.append(text_part(""))
            parts[-1] |= {"text": parts[-1]["text"] + text} | marks_of(block)
        previous = block
    return parts


def _streamed_by_us(block: dict[str, Any]) -> bool:
    return str(block.get("index")).startswith("lc_text_")


def _restore_media(sent: dict[str, Any], message: AIMessage, earlier: EarlierReply) -> None:
    """What a model made goes back to its own endpoint only. Others refuse it on an assistant message."""
    made = {key for origin in origins(message) for key in ("images_in", "audio") if key in origin}
    images = [block for block in blocks_of(message.content) if block.get("type") in ("image", "image_url")]
    if "images_in" in made:
        images = (images or listed(message.additional_kwargs.get("images"))) if earlier.returning else []
    if parts := [_image_part(image) for image in images if image_url_of(image)]:
        sent.setdefault(earlier.native.get("images_in", "content"), []).extend(parts)
    if "audio" in made and not earlier.returning and sent.pop("audio", None):
        transcript = text_of(message.additional_kwargs.get("audio", {}).get("transcript"))
        sent["content"] = sent["content"] or ([text_part(transcript)] if transcript else [])


def _image_part(image: Any) -> Part:
    if isinstance(image, dict) and image.get("type") == "image_url":
        return image
    return {"type": "image_url", "image_url": {"url": image_url_of(image)}} | marks_of(image)


def _in_place_of_content(sent: dict[str, Any], message: AIMessage, provider: Provider) -> str | None:
    if "tool_calls" in sent or "function_call" in sent:
        return "" if "content_null" in provider.refuses else None
    if "empty_assistant" not in provider.refuses or "audio" in sent:
        return ""
    return text_of(message.additional_kwargs.get("refusal")) or _NO_REPLY


def _wanted_back(fields: dict[str, Any], provider: Provider) -> dict[str, Any]:
    """Of the unknown fields that an endpoint sent: all if nothing is known of it, else signatures and declared ones."""

    def wanted(key: str) -> bool:
        if (declared := provider.vendor_fields.get(key)) and declared.echo:
            return True
        return is_opaque(key, fields[key]) or (GENERIC in provider.lineage and key not in _FRAMING_FIELDS)

    return {key: copy.deepcopy(fields[key]) for key in fields if wanted(key)}


def _calls(calls: list[dict[str, Any]], message: AIMessage, earlier: EarlierReply, provider: Provider) -> list[Any]:
    custom = {call_id for origin in origins(message) for call_id in origin.get("custom_calls", [])}
    calls = copy.deepcopy(calls)
    for call in calls:
        extras = _wanted_back(earlier.native.get("call_fields", {}).get(call["id"], {}), provider)
        if call["id"] in custom and earlier.returning:
            call |= {"type": "custom", "custom": _custom(call.pop("function"))}
        elif function := call.get("function"):
            named = {"name": function.get("name") or "unnamed", "arguments": _argument_text(function.get("arguments"))}
            function |= named | extras.pop("function", {})
        call |= extras | earlier.native.get("signatures", {}).get(call["id"], {})
    # LangChain keeps invalid calls in a list of their own, and so sends them last.
    order = [call_id for origin in origins(message) for call_id in origin.get("call_order", [])]
    return sorted(calls, key=lambda call: order.index(call["id"]) if call["id"] in order else len(order))


def _custom(function: dict[str, Any]) -> dict[str, Any]:
    written = text_of(function.get("arguments")).removesuffix(INVALID_JSON_SUFFIX)
    return {
        "name": function.get("name") or "unnamed",
        "input": (parse_object(written) or {}).get(CUSTOM_INPUT, written),
    }


def _argument_text(arguments: object) -> str:
    """Always a JSON object: servers parse the history for their chat template, and refuse anything else."""
    if not isinstance(arguments, str):
        return json.dumps(arguments if isinstance(arguments, dict) else {}, ensure_ascii=False)
    return json.dumps(parse_object(arguments.removesuffix(INVALID_JSON_SUFFIX)) or {}, ensure_ascii=False)
