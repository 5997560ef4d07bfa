"""The two forms of a message's content: standard blocks, and the string that `output_version="v0"` asks for."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from langchain_core.messages.block_translators import get_translator

from ...providers import GENERIC, Provider
from ..shared.profiles import vendor_of
from .media import BLOCK_CHARACTERS, Block
from .reply import ReplyState

_OPENAI_FORMAT = "openai"


class Content(NamedTuple):
    """What one message or chunk says."""

    content: Any
    additional_kwargs: dict[str, Any]
    tool_call_chunks: list[Block]


class ContentForm(Protocol):
    """One reply's blocks, as an application gets them."""

    def whole(self, blocks: list[Block], calls: list[Block]) -> Content:
        """The message of an unstreamed reply."""

    def chunks(self, blocks: list[Block], *, last: bool = False) -> Iterator[Content]:
        """The chunks for a frame's blocks. `last`: nothing may be held back any longer."""

    def empty(self) -> Content:
        """A chunk that says nothing."""

    def closing_fields(self) -> dict[str, Any]:
        """What the message, or the last chunk, has in `additional_kwargs` because its content cannot hold it."""

    def metadata(self, *, ended: bool) -> dict[str, Any]:
        """What tells LangChain how to read the content."""


def _model_provider(provider: Provider) -> str:
    """Its name in traces too, unless LangChain would then read our message as that vendor's own class writes them."""
    vendor = vendor_of(provider) or _OPENAI_FORMAT
    return _OPENAI_FORMAT if get_translator(vendor) else vendor


class BlockForm:
    def __init__(self, reply: ReplyState) -> None:
        self._reply = reply
        self._metadata = {"model_provider": _model_provider(reply.provider), "output_version": "v1"}

    def whole(self, blocks: list[Block], calls: list[Block]) -> Content:
        joined: list[Block] = []
        for block in _by_index(blocks):
            kind = block["type"]
            if kind in ("text", "reasoning") and joined and joined[-1]["type"] == kind:
                joined[-1][kind] += block[kind]
            elif kind != "tool_call_chunk":
                joined.append({key: value for key, value in block.items() if key != "index"})
        return Content([*joined, *calls], {}, [])

    def chunks(self, blocks: list[Block], *, last: bool = False) -> Iterator[Content]:
        if not blocks:
            return
        blocks, fragments = _by_index(blocks), []
        for block in blocks:
            if block["type"] == "tool_call_chunk":
                fragments.append(dict(block))
                if block["name"]:  # adding chunks up joins the pieces of a name, but v3 events keep the last
                    block["name"] = self._reply.calls.all[block["index"]].name
        yield Content(blocks, {}, fragments)

    def empty(self) -> Content:
        return Content([], {}, [])

    def closing_fields(self) -> dict[str, Any]:
        return {}

    def metadata(self, *, ended: bool) -> dict[str, Any]:
        return dict(self._metadata)


class StringForm:
    """Each chunk holds one kind of thing, which is all that LangChain can turn back into blocks for v3 events."""

    def __init__(self, reply: ReplyState) -> None:
        self._reply = reply
        self._held: Block | None = None
        self._reasoning_sent = 0

    def whole(self, blocks: list[Block], calls: list[Block]) -> Content:
        reasoning = "".join(block["reasoning"] for block in blocks if block["type"] == "reasoning")
        return Content(self._reply.text, {"reasoning_content": reasoning} if reasoning else {}, [])

    def chunks(self, blocks: list[Block], *, last: bool = False) -> Iterator[Content]:
        for block in blocks:
            if (held := self._held) and not (held["type"] == "reasoning" and block["type"] == "text"):
                self._held = None
                if held["index"] == block.get("index"):
                    block = _continued(held, block)
                else:
                    yield from self._chunk(held)
            if self._must_wait(block):
                self._held = block
            else:
                yield from self._chunk(block)
        if last and (held := self._held):
            self._held = None
            yield from self._chunk(held)

    def empty(self) -> Content:
        return Content("", {}, [])

    def closing_fields(self) -> dict[str, Any]:
        media = self._reply.media
        fields = {"annotations": media.annotations, "images": media.images, "content_parts": media.other_parts}
        return {key: value for key, value in fields.items() if value}

    def metadata(self, *, ended: bool) -> dict[str, Any]:
        # `content_blocks` overlooks `reasoning_content` in a message that says it is OpenAI's.
        if not ended:
            return {}
        name = _model_provider(self._reply.provider)
        return {"model_provider": GENERIC if name == _OPENAI_FORMAT and self._reply.reasoning else name}

    def _must_wait(self, block: Block) -> bool:
        if block["type"] == "reasoning":
            # LangChain copies all the reasoning so far for each piece. Pieces that grow with it keep that linear.
            sent = self._reasoning_sent
            return sent > BLOCK_CHARACTERS and len(block["reasoning"]) * 256 < sent
        # A name may come in pieces, of which v3 events would keep only the last. It is whole once arguments start.
        return block["type"] == "tool_call_chunk" and bool(block["name"]) and not block["args"]

    def _chunk(self, block: Block) -> Iterator[Content]:
        if block["type"] == "text" and block["text"]:
            yield Content(block["text"], {}, [])
        elif block["type"] == "reasoning":
            self._reasoning_sent += len(block["reasoning"])
            yield Content("", {"reasoning_content": block["reasoning"]}, [])
        elif block["type"] == "tool_call_chunk":
            yield Content("", {}, [block])


def _by_index(blocks: list[Block]) -> list[Block]:
    """One block for each index. LangChain joins the pieces in later chunks, but never those in the first."""
    if len(blocks) < 2:
        return blocks
    joined: dict[object, Block] = {}
    for block in blocks:
        index = block.get("index", object())
        joined[index] = _continued(joined[index], block) if index in joined else block
    return list(joined.values())


def _continued(block: Block, piece: Block) -> Block:
    added = {key: value for key, value in piece.items() if value and key not in ("type", "index")}
    return block | {key: block[key] + value if block.get(key) else value for key, value in added.items()}
