"""The state of one reply, streamed or not: frames go in and standard content blocks come out."""

from collections import defaultdict
from typing import Any

from ..shared.call import PreparedRequest
from ..shared.errors import BadReply, ProviderServerError, raise_reported, reported
from ..shared.structured import CUT, FILTERED
from ..shared.surrogates import WholeCharacters
from ..shared.tags import ThinkTags
from ..shared.values import THINKING_PARTS, excerpt, listed, mapping, text_of
from .calls import StreamedCalls
from .choices import Choices
from .media import BLOCK_CHARACTERS, Block, Media
from .reasoning import PLAIN_FIELDS, RARE_FIELDS, THINKING_BLOCKS, Details, ReasoningText
from .unknown_fields import UnknownFields
from .usage import UsageTracker

_MAX_TURNS = 32
"""LangChain walks over all blocks for each chunk that it adds. If reasoning and text take turns more often than this,
each goes on in its latest block, which keeps the total cost linear."""
_FAILED = ("error", "network_error", "insufficient_system_resource", "abort")
_OUTRANK_STOP = ("tool_calls", *CUT, *FILTERED, *_FAILED)
_ENVELOPE = ("id", "model", "system_fingerprint", "service_tier")

# What is read by name at each level. `obfuscation` and `p` are random padding.
_BODY_KEYS = frozenset({*_ENVELOPE, "object", "created", "choices", "usage", "obfuscation", "p"})
_CHOICE_KEYS = frozenset({"index", "delta", "message", "finish_reason", "logprobs", "usage"})
_COMMON_KEYS = frozenset({"role", "index", "content", "tool_calls", "refusal", "reasoning_details", *PLAIN_FIELDS})
_MESSAGE_KEYS = _COMMON_KEYS | {"annotations", "images", "audio", "function_call", "name", "extra_content"}


class ReplyState:
    def __init__(self, request: PreparedRequest) -> None:
        provider, thinking = request.recipient.provider, request.recipient.thinking
        facts = provider.reasoning
        self.provider = provider
        self.choices = Choices(several_asked=several_choices(request))
        audio_format = str(mapping(request.body.get("audio")).get("format", "wav"))
        self.calls, self.usage, self.media = StreamedCalls(), UsageTracker(), Media(audio_format)
        self.envelope: dict[str, Any] = {}
        self.finish_reason: str | None = None
        self.logprobs: Any = None
        """Those of the latest frame."""
        self.refusal = ""
        self.maybe_cut = False
        """The stream just ended, and the caller accepts that. A last call without arguments still must not run."""
        self.raw_reasoning: list[Any] = []
        """The values of the `reasoning` field, as sent."""
        self._reasoning = ReasoningText(snapshots=facts.snapshots)
        self._details = Details(snapshots=facts.snapshots)
        self._thinking_blocks = Details(snapshots=False, text_keys=("thinking",))
        self._beside_message, self._in_message = UnknownFields(in_pieces=False), UnknownFields(in_pieces=True)
        self._first_text_index: str | None = None
        opened = facts.opened_by_prompt and (provider.thinking.default if thinking is None else thinking)
        self._tags = ThinkTags(opened=opened) if facts.in_tags or facts.opened_by_prompt else None
        self._empty_field: str | None = None
        self._extra_content: Any = None
        self._finish_reasons: set[str] = set()
        self._characters = defaultdict[str, WholeCharacters](WholeCharacters)
        self._text: list[str] = []
        self._kind, self._blocks = "", 0
        self._indexes: dict[str, str] = {}
        """By kind, the index of its latest block. `_sizes` has the length of its text."""
        self._sizes: dict[str, int] = {}

    @property
    def text(self) -> str:
        return "".join(self._text)

    @property
    def reasoning(self) -> str:
        return self._reasoning.text

    @property
    def cut(self) -> bool:
        return not self._finish_reasons.isdisjoint(CUT)

    def read_frame(self, frame: object) -> tuple[list[Block], dict[str, Any]]:
        """The new blocks in one frame of a stream, and the delta that they came from."""
        if frame is None:
            return [], {}
        frame = checked(frame)
        choice = self.choices.first(frame)
        delta = choice.get("delta")
        delta = delta if isinstance(delta, dict) else {}
        blocks = self._read(frame, choice, delta, whole=False)
        # A `message` in a frame repeats the deltas, unless the reply ends and there have been none.
        unspoken = self.finish_reason and not self._blocks and not self.calls.all
        if unspoken and isinstance(message := choice.get("message"), dict):
            blocks = self._read(frame, choice, message, whole=True)
        return blocks, delta

    def read_whole(self, body: dict[str, Any], choices: list[dict[str, Any]]) -> list[Block]:
        """The blocks of an unstreamed candidate."""
        blocks, logprobs = [], None
        for choice in choices:
            blocks += self._read(body, choice, choice["message"], whole=True)
            logprobs = self.logprobs = logprobs or self.logprobs
        return blocks

    def _read(self, body: dict[str, Any], choice: dict[str, Any], delta: dict[str, Any], *, whole: bool) -> list[Block]:
        if choice.get("error"):
            raise reported(choice["error"], choice)
        for key in _ENVELOPE:
            if (value := body.get(key)) and isinstance(value, str):
                self.envelope[key] = value
        self.usage.read(body, choice)
        self._beside_message.read(body, _BODY_KEYS)
        self._beside_message.read(choice, _CHOICE_KEYS)
        self.logprobs = choice["logprobs"] if isinstance(choice.get("logprobs"), dict) else None
        if reason := choice.get("finish_reason"):
            self._finish(str(reason))
        blocks: list[Block] = []
        mirrored = self._read_reasoning(delta, blocks, whole)
        uncommon = not _COMMON_KEYS.issuperset(delta)
        if uncommon:
            mirrored = self._read_vendor_fields(delta, blocks, whole, mirrored)
        if content := delta.get("content"):
            self._read_content(content, blocks, mirrored)
        if uncommon:
            self._read_media(delta, blocks)
        if fragments := delta.get("tool_calls"):
            self._read_calls(fragments, blocks, whole)
        if refusal := delta.get("refusal"):
            self.refusal += text_of(refusal)
        self._extra_content = delta.get("extra_content") or self._extra_content
        return blocks

    def close(self) -> list[Block]:
        """The blocks that had to wait for the end of the reply."""
        if failure := self._finish_reasons.intersection(_FAILED):
            raise BadReply(
                f"The provider gave up on the reply, with the finish reason {min(failure)!r}.", kind=ProviderServerError
            )
        blocks: list[Block] = []
        if self._tags:
            self._add_tagged(*self._tags.close(), blocks)
        if citations := self.media.citations():  # their offsets count from the start of the text
            index = self._first_text_index or self._new_index("text")
            blocks.append({"type": "text", "text": "", "annotations": citations, "index": index})
        if audio := self.media.audio_block():
            self._add_whole(audio, blocks)
        filtered = not self._finish_reasons.isdisjoint(FILTERED)
        stopped = "The provider's content filter stopped the reply." if filtered else None
        blocks.extend(dict(chunk) for chunk in self.calls.close(cut=self.cut or self.maybe_cut, stopped=stopped))
        if self.refusal:
            blocks.append({"type": "refusal", "refusal": self.refusal})
        return blocks

    def metadata(self) -> dict[str, Any]:
        """The fields that the protocol lacks, wherever they were."""
        unasked = self.choices.unasked()
        return self._beside_message.whole() | self._in_message.whole() | ({"other_choices": unasked} if unasked else {})

    def origin(self) -> dict[str, Any]:
        """What a later request needs in order to send this reply back, beyond its blocks."""
        calls, thinking_blocks = self.calls.all, self._thinking_blocks.entries
        facts = {
            "channels": list(self._reasoning.channels),
            "empty_field": None if self._reasoning.channels else self._empty_field,
            "details": self._details.entries,
            "tags": [self._tags.opening, self._tags.closing] if self._tags and self._tags.found else None,
            "extra_content": self._extra_content,
            "signatures": {call.id: call.signatures for call in calls if call.signatures},
            "call_order": [call.id for call in calls] if any(call.problem for call in calls[:-1]) else None,
            "refused": bool(self.refusal),
            "fields": self._in_message.whole() | ({THINKING_BLOCKS: thinking_blocks} if thinking_blocks else {}),
            "call_fields": {call.id: fields for call in calls if (fields := call.unknown_fields)},
            "custom_calls": [call.id for call in calls if call.custom_input is not None],
            "images_in": self.media.images_in,
            "audio": bool(self.media.audio()),
        }
        return {key: value for key, value in facts.items() if value}

    def _finish(self, reason: str) -> None:
        self._finish_reasons.add(reason)
        if reason != "stop" or self.finish_reason not in _OUTRANK_STOP:
            self.finish_reason = reason

    def _read_reasoning(self, delta: dict[str, Any], blocks: list[Block], whole: bool) -> bool:
        spoken = False
        for field in PLAIN_FIELDS:
            if (value := delta.get(field)) is None:
                continue
            if field == "reasoning" and value:
                self.raw_reasoning.append(value)
            if piece := text_of(value):
                self._add("reasoning", self._reasoning.add(field, piece, mirror=spoken), blocks)
                spoken = True
            elif value == "":
                self._empty_field = self._empty_field or field
        if (details := delta.get("reasoning_details")) and (piece := self._details.add(details, whole=whole)):
            self._add("reasoning", self._reasoning.add("reasoning_details", piece, mirror=spoken), blocks)
            spoken = True
        return spoken

    def _read_vendor_fields(self, delta: dict[str, Any], blocks: list[Block], whole: bool, spoken: bool) -> bool:
        """Reads the rarer places for reasoning, and keeps all that is unknown. Says whether reasoning has come."""
        pieces = {field: delta[field] for field in RARE_FIELDS if isinstance(delta.get(field), str)}
        if thinking_blocks := delta.get(THINKING_BLOCKS):
            pieces[THINKING_BLOCKS] = self._thinking_blocks.add(thinking_blocks, whole=whole)
        self._in_message.read(delta, _MESSAGE_KEYS.union(pieces))
        for field, piece in pieces.items():
            if piece:
                self._add("reasoning", self._reasoning.add(field, piece, mirror=spoken), blocks)
                spoken = True
        return spoken

    def _read_media(self, delta: dict[str, Any], blocks: list[Block]) -> None:
        self.media.add_annotations(delta.get("annotations"))
        self.media.add_audio(delta.get("audio"))
        for image in listed(delta.get("images")):
            self._add_whole(self.media.add_image(image, "images"), blocks)

    def _read_content(self, content: object, blocks: list[Block], mirrored: bool) -> None:
        if isinstance(content, str):
            self._read_text(content, blocks)
        elif isinstance(content, list):
            for part in content:
                self._read_content(part, blocks, mirrored)
        elif not isinstance(content, dict):
            raise BadReply(f"The provider sent content that is not text: {excerpt(content)}", content)
        elif content.get("type") in THINKING_PARTS:
            if piece := text_of(content):
                self._add("reasoning", self._reasoning.add("content_parts", piece, mirror=mirrored), blocks)
        elif content.get("type") == "refusal":
            self.refusal += text_of(content.get("refusal"))
        elif content.get("type") in ("text", "output_text", None):
            self._read_text(text_of(content.get("text")), blocks)
            self.media.add_annotations(content.get("annotations"))
        else:
            self._add_whole(self.media.add_part(content), blocks)

    def _read_text(self, piece: str, blocks: list[Block]) -> None:
        if self._tags is None:
            self._add("text", piece, blocks)
            return
        if self._in_fields() and self.provider.reasoning.mirror != "think_tags":
            self._tags.not_opened()  # the server has taken the reasoning out of the text itself
        self._add_tagged(*self._tags.feed(piece), blocks)

    def _add_tagged(self, reasoning: str, answer: str, blocks: list[Block]) -> None:
        if reasoning:
            self._add("reasoning", self._reasoning.add("think_tags", reasoning, mirror=self._in_fields()), blocks)
        self._add("text", answer, blocks)

    def _in_fields(self) -> bool:
        return next(iter(self._reasoning.channels), "think_tags") != "think_tags"

    def _read_calls(self, fragments: object, blocks: list[Block], whole: bool) -> None:
        for fragment in fragments if isinstance(fragments, list) else [fragments]:
            if isinstance(fragment, dict) and (chunk := self.calls.add(fragment, whole=whole)):
                blocks.append(dict(chunk))
                if chunk["name"]:
                    self._kind = ""

    def _add(self, kind: str, piece: str, blocks: list[Block]) -> None:
        if not (piece and (piece := self._characters[kind].feed(piece))):
            return
        continues = kind == self._kind or (self._blocks > _MAX_TURNS and kind in self._indexes)
        if not continues or self._sizes[kind] > BLOCK_CHARACTERS:
            self._new_index(kind)
        self._sizes[kind] += len(piece)
        index = self._indexes[kind]
        if kind == "text":
            self._text.append(piece)
            self._first_text_index = self._first_text_index or index
        blocks.append({"type": kind, kind: piece, "index": index})

    def _add_whole(self, block: Block, blocks: list[Block]) -> None:
        blocks.append(block | {"index": self._new_index(block["type"])})

    def _new_index(self, kind: str) -> str:
        # A string index cannot meet a tool call's, and LangChain merges on one only if it starts with `lc_`.
        self._kind, self._indexes[kind], self._sizes[kind] = kind, f"lc_{kind}_{self._blocks}", 0
        self._blocks += 1
        return self._indexes[kind]


def several_choices(request: PreparedRequest) -> bool:
    return request.body.get("n") not in (None, 1)


def checked(body: object) -> dict[str, Any]:
    """A body or frame out of any gateway's wrapper, provided that it reports no failure."""
    if isinstance(body, list) and body and isinstance(body[0], dict):
        raise_reported(body[0])
    if not isinstance(body, dict):
        raise BadReply(f"The provider sent something that is not a reply: {excerpt(body)}", body)
    inner = body.get("data")
    if isinstance(inner, dict) and "choices" in inner and "choices" not in body:
        body = inner
    raise_reported(body)
    for key in body:  # a vendor may report an early stop in its own section
        if key.startswith("x_") and isinstance(body[key], dict) and body[key].get("error"):
            raise reported(body[key]["error"], body)
    return body
