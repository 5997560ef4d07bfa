"""Reads a content block in any protocol's form as LangChain's standard blocks, which each adapter can then write."""

import base64
import mimetypes
import re
from collections.abc import Callable, Mapping

from langchain_core.messages import BaseMessage

from ...providers import InputError
from .values import THINKING_PARTS, Json, blocks_of, mapping, text_of, text_part, without

CACHE_MARKS = ("cache_control", "prompt_cache_breakpoint")
DATA_URL = re.compile(r"data:([^;,]+)(?:;[^;,]+)*;base64,(.*)", re.DOTALL)

_STANDARD_MEDIA = ("image", "audio", "video", "file", "text-plain")
_OTHER_MEDIA = ("image_url", "input_image", "input_audio", "video_url", "input_file", "document")
_CALLS = ("tool_use", "tool_call", "function_call", "code_interpreter_call")
_IN_ANY_REPLY = ("text", *THINKING_PARTS, "redacted_thinking", "compaction", *_CALLS)
_IDS = frozenset({"id", "call_id", "tool_use_id", "tool_call_id"})
_EXTRAS = (*CACHE_MARKS, "detail", "filename", "title", "context", "citations")


def is_media(block: Json) -> bool:
    return block.get("type") in (*_STANDARD_MEDIA, *_OTHER_MEDIA)


def marks_of(block: object) -> Json:
    """The cache marks on a block. A standard block has them under `extras`."""
    if not isinstance(block, Mapping):
        return {}
    found = {**mapping(block.get("extras")), **block}
    return {mark: found[mark] for mark in CACHE_MARKS if mark in found}


def unsendable(block: Json, protocol: str, place: str = "") -> InputError:
    where = f" in {place}" if place else ""
    return InputError(f"{protocol} has no place for this {block.get('type')!r} block{where}. Nothing was sent.")


def standard_blocks(block: Json) -> list[Json]:
    """For a block of a user's, a tool's or a system message. One of a type that we do not know stays as it is."""
    match block:
        case {"type": "non_standard", "value": dict(value)}:
            return standard_blocks(value)
        case {"type": "input_text" | "output_text", "text": text} | {"type": "refusal", "refusal": text}:
            return [text_part(text) | marks_of(block)]
        case {"type": kind} if kind in THINKING_PARTS:
            return [text_part(text_of(block))]
        case {"type": kind} if kind in _CALLS:
            raise InputError(f"a {kind!r} block is the model's call, so it belongs in an AIMessage. Nothing was sent.")
        case {"type": "tool_result"}:
            return _inner_blocks(block, block.get("content"))
        case {"type": "document", "source": {"type": "content", "content": content}}:
            return _inner_blocks(block, [*_heading(block), *blocks_of(content)])
        case {"type": "search_result", "source": source, "content": content}:
            return _inner_blocks(block, [text_part(f"{block.get('title', '')} ({source})"), *blocks_of(content)])
    return [_media(block)] if is_media(block) else [block]


def _inner_blocks(outer: Json, content: object) -> list[Json]:
    blocks = [each for inner in blocks_of(content) for each in standard_blocks(inner)]
    return [*blocks[:-1], *(last | marks_of(outer) for last in blocks[-1:])]


def _media(block: Json) -> Json:
    kind = block["type"]
    inner = block.get(kind) or block.get("source")
    fields = mapping(block.get("metadata")) | mapping(block.get("extras")) | block | mapping(inner)
    source = _source(fields, inner if isinstance(inner, str) else None)
    if not source:
        return block
    kind = _kind(kind, source)
    if kind == "text-plain" and "base64" in source:
        source = {"text": base64.b64decode(source["base64"]).decode(errors="replace"), "mime_type": "text/plain"}
    extras = mapping(block.get("extras")) | {key: fields[key] for key in _EXTRAS if fields.get(key) is not None}
    if kind == "file" and "base64" in source:  # OpenAI requires a name
        extras.setdefault("filename", f"document{mimetypes.guess_extension(source.get('mime_type', '')) or ''}")
    return {"type": kind, **source} | ({"extras": extras} if extras else {})


def _source(fields: Json, url: str | None) -> Json:
    """Where the content is, in the keys of a standard block."""
    mime_type = fields.get("mime_type") or fields.get("media_type")
    if not mime_type and (format := fields.get("format")):
        mime_type = f"audio/{format}"
    typed = {"mime_type": mime_type} if mime_type else {}
    form = fields.get("source_type") or fields.get("type")
    if "text" in fields or form == "text":
        return {"text": fields.get("text", fields.get("data") or fields.get("url") or ""), **typed}
    url = url or next(filter(None, map(fields.get, ("url", "image_url", "file_url", "file_data"))), None)
    if isinstance(url, str) and (inline := DATA_URL.fullmatch(url)):
        return {"base64": inline[2], "mime_type": inline[1]}
    if data := fields.get("base64") or fields.get("data") or fields.get("file_data"):
        guessed = mimetypes.guess_type(str(fields.get("filename")))[0]
        return {"base64": data, **({"mime_type": guessed} if guessed else {}), **typed}
    if url:
        return {"url": url, **typed}
    file_id = fields.get("file_id") or (fields.get("id") if form == "id" else None)
    return {"file_id": file_id, **typed} if file_id else {}


def _kind(given: str, source: Json) -> str:
    """Applications put any file in `image_url`, so the media type counts for more than the block's."""
    if "text" in source or (given == "text-plain" and "base64" in source):
        return "text-plain"
    named = next((kind for kind in ("image", "audio", "video") if kind in given), "file")
    if given != "image_url" or "mime_type" not in source:
        return named
    return next((kind for kind in ("image", "audio", "video") if source["mime_type"].startswith(kind)), "file")


def _heading(block: Json) -> list[Json]:
    fields = mapping(block.get("extras")) | block
    return [text_part(fields[key]) for key in ("title", "context") if fields.get(key)]


def as_text(document: Json) -> Json:
    """A plain-text document, for a protocol that has no block for one."""
    return text_part("\n".join([*(each["text"] for each in _heading(document)), document["text"]])) | marks_of(document)


def url_of(media: Json) -> str:
    return f"data:{media.get('mime_type')};base64,{media['base64']}" if "base64" in media else media.get("url", "")


def as_image_url(image: Json) -> Json:
    detail = {key: value for key, value in image.get("extras", {}).items() if key == "detail"}
    return {"type": "image_url", "image_url": {"url": url_of(image), **detail}} | marks_of(image)


def said_blocks(message: BaseMessage) -> list[Json]:
    """The blocks of an assistant's message, with words in any other form as text."""
    return [as_said(block) for block in blocks_of(message.content)]


def as_said(block: Json) -> Json:
    match block:
        case {"type": "non_standard", "value": {"type": str()} as value}:
            return as_said(value)
        case {"type": "output_text" | "input_text"}:
            return block | {"type": "text"}
        case {"type": "refusal"}:
            return without(block, "refusal") | text_part(text_of(block.get("refusal")))
        case {"type": "text-plain", "text": str()}:
            return as_text(block)
    return block


def require_sendable(message: BaseMessage, protocol: str, sendable: Callable[[Json], bool]) -> None:
    """What a model made is left out for an endpoint that cannot take it. What the application wrote must not be."""
    for block in () if message.response_metadata else said_blocks(message):
        # An application may have stored a reply without its metadata. What a server's tool made has an id.
        made_by_tool = not is_media(block) and block.get("type") != "tool_result" and not _IDS.isdisjoint(block)
        if not (block.get("type") in _IN_ANY_REPLY or made_by_tool or sendable(block)):
            raise unsendable(block, protocol, "an assistant's message")
