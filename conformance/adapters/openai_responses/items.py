"""Turns what a server says of a message, reasoning or any other output item into content blocks, as ChatOpenAI's.

A piece that has been passed on cannot be taken back, and LangChain joins the strings of pieces that share an index.
So each value is sent once, and a later copy of the item adds only what is still missing.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..shared.surrogates import WholeCharacters
from ..shared.values import Json, without

RAW_MARK = {"part_type": "reasoning_text"}
"""In the `extras` of a block that holds raw reasoning. It goes back as the item's `content`, not as its summary."""

_TEXT_PART_KEYS = ("type", "text", "annotations", "logprobs")
_MESSAGE_KEYS = ("type", "id", "role", "status", "content", "phase")


class Piece(NamedTuple):
    """What one chunk adds to the reply."""

    block: Json | None
    fragment: Json | None = None
    """A `tool_call_chunk`."""


def objects(value: object) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def text_in(value: object) -> str:
    return value if isinstance(value, str) else ""


def unknown_fields(data: Json, known: tuple[str, ...]) -> Json:
    return {key: value for key, value in data.items() if key not in known and value not in (None, "", [], {})}


def _in_block(annotation: Json) -> Json:
    """LangChain merges list entries by `index`, so a file citation's own has another name in a block."""
    if annotation.get("type") != "file_citation" or "index" not in annotation:
        return annotation
    return without(annotation, "index") | {"file_index": annotation["index"]}


def in_item(annotation: Json) -> Json:
    if annotation.get("type") != "file_citation" or "file_index" not in annotation:
        return annotation
    return without(annotation, "file_index") | {"index": annotation["file_index"]}


class Texts:
    """The parts of one kind in one item, numbered from 0 whatever the server's own indexes are."""

    def __init__(self) -> None:
        self.count = 0
        self.finished: dict[object, str] = {}
        """What the `.done` events said, for an item that is never sent whole."""
        self._positions: dict[object, int] = {}
        self._sent: list[str] = []
        self._characters = WholeCharacters()

    @property
    def text(self) -> str:
        return "".join(self._sent)

    def add(self, key: object, piece: str) -> tuple[int, str]:
        """The part's position, and the text to pass on."""
        piece = self._characters.feed(piece)
        if key not in self._positions:
            self._positions[key], self.count = self.count, self.count + 1
        self._sent.append(piece)
        return self._positions[key], piece

    def missing(self, final: list[str]) -> Iterator[tuple[int, str]]:
        """What the final parts add to the deltas. If they contradict the deltas, those stand."""
        sent, start = self.text, 0
        if not "".join(final).startswith(sent):
            return
        for text in final:
            if rest := text[max(len(sent) - start, 0) :]:
                self.count += start >= len(sent)
                self._sent.append(rest)
                yield self.count - 1, rest
            start += len(text)


class OutputItem:
    """An item that is passed on whole, such as the call of a tool that the server runs."""

    def __init__(self, type: str, indexes: Iterator[int]) -> None:
        self.type = type
        self.id = ""
        """The item's own id, as its blocks have it."""
        self.closed = False
        self.own_fields: Json = {}
        """What has to go back with the item, and would not survive in its block on every call path."""
        self._indexes = indexes
        self._latest: Json = {}
        self._sent_keys: set[object] = set()

    @property
    def key(self) -> str:
        """The id under which `own_fields` are stored."""
        return ""

    def open(self, data: Json) -> list[Piece]:
        self._latest = data
        return []

    def add(self, kind: str, event: Json) -> list[Piece]:
        """Reads a delta. `kind` is the event's type, less `response.` and `.delta`."""
        return []

    def note(self, kind: str, event: Json) -> None:
        """Reads any other event of this item."""

    def update(self, data: Json) -> list[Piece]:
        """Reads a whole copy of the item."""
        if self.closed:
            return []
        self.closed, self.id = True, text_in(data.get("id"))
        return [
            Piece({key: value for key, value in data.items() if value is not None} | {"index": next(self._indexes)})
        ]

    def end(self, *, cut: bool, stopped: str | None) -> list[Piece]:
        """The reply is over. `cut`: early, in this item. `stopped` is a reason to run no call."""
        return [] if self.closed or not self._latest else self.update(self._latest)

    def _unsent(self, fields: Json, scope: object = None) -> Json:
        new = {key: value for key, value in fields.items() if value and (scope, key) not in self._sent_keys}
        self._sent_keys.update((scope, key) for key in new)
        return new


class MessageItem(OutputItem):
    def __init__(self, type: str, indexes: Iterator[int]) -> None:
        super().__init__(type, indexes)
        self.refusal = ""
        self.commentary = False
        self.texts, self._refusals = Texts(), Texts()
        self._blocks: list[int] = []
        self._annotations: list[Json] = []

    @property
    def key(self) -> str:
        return self.id

    def add(self, kind: str, event: Json) -> list[Piece]:
        texts = self._refusals if kind == "refusal" else self.texts
        position, text = texts.add(event.get("content_index"), event["delta"])
        return [self._piece(position, text)] if texts is self.texts else []  # v3 events do not join a refusal's pieces

    def note(self, kind: str, event: Json) -> None:
        if kind == "output_text.annotation.added":
            self._annotations += objects([event.get("annotation")])
        elif kind in ("output_text.done", "refusal.done"):
            texts, key = (self._refusals, "refusal") if kind == "refusal.done" else (self.texts, "text")
            texts.finished[event.get("content_index")] = text_in(event.get(key))

    def update(self, data: Json) -> list[Piece]:
        self.closed, self._latest = True, self._latest | data
        self.id = self.id or text_in(self._latest.get("id"))
        self.commentary = self._latest.get("phase") == "commentary"
        self.own_fields |= unknown_fields(data, _MESSAGE_KEYS)
        content = data.get("content")
        parts = [{"text": content}] if isinstance(content, str) else objects(content)
        texts = [part for part in parts if part.get("type") in ("output_text", "text", None)]
        final = [text_in(part.get("text")) for part in texts]
        pieces = [self._piece(*each) for each in self.texts.missing(final or list(self.texts.finished.values()))]
        pieces += [self._piece(0, "")] if texts and not self._blocks else []
        pieces += self._marks([part for part in texts if part.get("text")] or texts)
        return pieces + self._refusal(parts) + self._other_parts(parts)

    def end(self, *, cut: bool, stopped: str | None) -> list[Piece]:
        return self.update({})

    def _piece(self, position: int, text: str) -> Piece:
        if position < len(self._blocks):
            return Piece({"type": "text", "text": text, "index": self._blocks[position]})
        self._blocks.append(next(self._indexes))
        phase = self._unsent({"phase": self._latest.get("phase")}, len(self._blocks) - 1)
        return Piece({"type": "text", "text": text, **phase, "index": self._blocks[-1]})

    def _marks(self, parts: list[Json]) -> Iterator[Piece]:
        """Each block's id and annotations. They come in one piece, since v3 events keep only the last list."""
        for position, index in enumerate(self._blocks):
            own = parts[position:] if index == self._blocks[-1] else parts[position : position + 1]
            annotations = [each for part in own for each in objects(part.get("annotations"))]
            if not any(part.get("annotations") for part in parts) and position == 0:
                annotations = self._annotations
            fields = {
                "id": self.id,
                "phase": self._latest.get("phase"),
                "annotations": [_in_block(each) for each in annotations],
                "logprobs": [each for part in own for each in objects(part.get("logprobs"))],
                "extras": {key: value for part in own for key, value in unknown_fields(part, _TEXT_PART_KEYS).items()},
            }
            if new := self._unsent(fields, position):
                yield Piece({"type": "text", "text": "", **new, "index": index})

    def _refusal(self, parts: list[Json]) -> list[Piece]:
        final = "".join(text_in(part.get("refusal")) for part in parts if part.get("type") == "refusal")
        text = final or "".join(self._refusals.finished.values()) or self._refusals.text
        if self.refusal or not text:
            return []
        self.refusal = text
        marks = {key: value for key, value in (("id", self.id), ("phase", self._latest.get("phase"))) if value}
        return [Piece({"type": "refusal", "refusal": text, **marks, "index": next(self._indexes)})]

    def _other_parts(self, parts: list[Json]) -> list[Piece]:
        others = [part for part in parts if part.get("type") not in ("output_text", "text", "refusal", None)]
        others = self._unsent({"parts": others}).get("parts", [])
        return [Piece({"type": "message_part", "part": part, "index": next(self._indexes)}) for part in others]


class ReasoningItem(OutputItem):
    """A summary gets ChatOpenAI's own block. Raw reasoning gets a standard one, so that `content_blocks` shows it."""

    def __init__(self, type: str, indexes: Iterator[int]) -> None:
        super().__init__(type, indexes)
        self.summary, self.raw = Texts(), Texts()
        self._summary_index: int | None = None
        self._raw_index: str | None = None

    def add(self, kind: str, event: Json) -> list[Piece]:
        if kind == "reasoning_summary_text":
            if self._raw_index:  # the raw reasoning is what is shown, and the summary is kept beside it
                return []
            return [self._summary_piece(*self.summary.add(event.get("summary_index"), event["delta"]))]
        text = self.raw.add(event.get("content_index"), event["delta"])[1]
        return [] if self._summary_index is not None else [self._raw_piece(text)]  # it may be a mirror: see the end

    def note(self, kind: str, event: Json) -> None:
        if kind in ("reasoning_summary_text.done", "reasoning_text.done", "reasoning.done"):
            texts, key = (self.summary, "summary_index") if "summary" in kind else (self.raw, "content_index")
            texts.finished[event.get(key)] = text_in(event.get("text"))

    def update(self, data: Json) -> list[Piece]:
        self.closed, self.id = True, self.id or text_in(data.get("id") or self._latest.get("id"))
        content = data.get("content")
        raw = [content] if isinstance(content, str) else [text_in(part.get("text")) for part in objects(content)]
        summary = [text_in(part.get("text")) for part in objects(data.get("summary"))]
        rest = "".join(text for _, text in self.raw.missing(raw or list(self.raw.finished.values())))
        fields = unknown_fields(data, ("type", "id", "summary", "content"))
        fields |= {} if fields.get("status") != "in_progress" else {"status": None}
        if self._summary_index is None and self.raw.text:
            return self._close_raw(rest, fields | {"summary": objects(data.get("summary"))})
        pieces = [
            self._summary_piece(*each) for each in self.summary.missing(summary or [*self.summary.finished.values()])
        ]
        pieces += self._close_summary(fields | {"content": objects(content)})
        if self.raw.text not in ("", self.summary.text) and not self._raw_index:
            pieces += [Piece({"type": "reasoning", "reasoning": self.raw.text, "index": self._new_raw_index()})]
        return pieces

    def end(self, *, cut: bool, stopped: str | None) -> list[Piece]:
        return [] if self.closed else self.update({} if cut else self._latest)

    def _summary_piece(self, position: int, text: str) -> Piece:
        return self._summary_block([{"index": position, "type": "summary_text", "text": text}])

    def _summary_block(self, summary: list[Json], **fields: Any) -> Piece:
        if self._summary_index is None:
            self._summary_index = next(self._indexes)
        return Piece({**fields, "type": "reasoning", "summary": summary, "index": self._summary_index})

    def _close_summary(self, fields: Json) -> list[Piece]:
        new = self._unsent({"id": self.id, **fields})
        pieces = [self._summary_block([], **new)] if new else []
        if "id" in new and self.summary.count > 1:  # in `content_blocks` each part is a block, and needs the id
            later = [{"index": position, "text": ""} for position in range(1, self.summary.count)]
            pieces.append(self._summary_block(later, id=self.id))
        return pieces

    def _new_raw_index(self) -> str:
        self._raw_index = f"lc_raw_{next(self._indexes)}"
        return self._raw_index

    def _raw_piece(self, text: str, **fields: Any) -> Piece:
        return Piece(
            {"type": "reasoning", "reasoning": text, **fields, "index": self._raw_index or self._new_raw_index()}
        )

    def _close_raw(self, rest: str, fields: Json) -> list[Piece]:
        extras = self._unsent(fields | RAW_MARK)
        new = self._unsent({"id": self.id}) | ({"extras": extras} if extras else {})
        return [self._raw_piece(rest, **new)] if rest or new else []
