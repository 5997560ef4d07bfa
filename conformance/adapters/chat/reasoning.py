"""Reads reasoning from every place where it travels, and counts a mirrored copy once."""

from typing import Any

from ..shared.values import text_of

PLAIN_FIELDS = ("reasoning_content", "reasoning")
RARE_FIELDS = ("reasoning_text", "thinking")
"""Plain text too, as GitHub Copilot and some local servers name it. Only their own sender reads them back."""
THINKING_BLOCKS = "thinking_blocks"
"""Anthropic's signed blocks, as LiteLLM passes them on."""
_TEXT_KEYS = ("text", "summary")


class ReasoningText:
    """One reply's reasoning. Each channel has a position in it, so a copy is known even if it comes frames later."""

    def __init__(self, *, snapshots: bool) -> None:
        self.channels: dict[str, int] = {}
        """How far each channel that carried text has got, in the order of their first text."""
        self._snapshots: dict[str, str] | None = {} if snapshots else None
        self._pieces: list[str] = []
        self._size = 0

    @property
    def text(self) -> str:
        self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def add(self, channel: str, piece: str, *, mirror: bool = False) -> str:
        """What is new in `piece`. `mirror`: another channel has spoken in this frame."""
        if self._snapshots is not None and channel in PLAIN_FIELDS:
            piece, self._snapshots[channel] = piece.removeprefix(self._snapshots.get(channel, "")), piece
        position = self.channels.get(channel, 0)
        self.channels[channel] = position + len(piece)
        if mirror:
            return ""
        if position < self._size:
            ahead = self.text[position:]
            if ahead.startswith(piece):
                return ""
            piece = piece.removeprefix(ahead)
        self._pieces.append(piece)
        self._size = self.channels[channel] = self._size + len(piece)
        return piece


class Details:
    """Puts streamed `reasoning_details` or `thinking_blocks` together: a signature holds only for its whole entry."""

    def __init__(self, *, snapshots: bool, text_keys: tuple[str, ...] = _TEXT_KEYS) -> None:
        self._snapshots, self._text_keys = snapshots, text_keys
        self._entries: list[tuple[dict[str, Any], dict[str, list[str]]]] = []

    @property
    def entries(self) -> list[dict[str, Any]]:
        return [entry | {key: "".join(text) for key, text in texts.items()} for entry, texts in self._entries]

    def add(self, pieces: object, *, whole: bool) -> str:
        """The new text in `pieces`. In a `whole` message each is an entry already."""
        listed = pieces if isinstance(pieces, list) else [pieces]
        return "".join(self._add(piece, whole) if isinstance(piece, dict) else text_of(piece) for piece in listed)

    def _add(self, piece: dict[str, Any], whole: bool) -> str:
        target = None if whole else self._continued_by(piece)
        if target is None:
            self._entries.append(target := ({}, {}))
        entry, texts = target
        new = {}
        for key, value in piece.items():
            if key in self._text_keys and isinstance(value, str):
                earlier = texts.setdefault(key, [])
                if self._snapshots or piece.get("signature"):  # the signed piece may repeat the whole text
                    value = value.removeprefix("".join(earlier))
                earlier.append(value)
                new[key] = value
            elif entry.get(key) in (None, ""):
                entry[key] = value
            elif key == "signature" and isinstance(value, str) and value != entry[key]:
                entry[key] = f"{entry[key]}{value}"
        return text_of(new or piece)

    def _continued_by(self, piece: dict[str, Any]) -> tuple[dict[str, Any], dict[str, list[str]]] | None:
        for target in reversed(self._entries if piece.get("index") is not None else self._entries[-1:]):
            entry = target[0]
            if all(_agree(entry.get(key), piece.get(key)) for key in ("index", "type", "id")):
                opaque = piece.get("data") and entry.get("data") not in (None, "", piece["data"])
                signed = entry.get("signature") and text_of(piece) and piece.get("index") is None
                return None if opaque or signed else target
        return None


def _agree(one: object, other: object) -> bool:
    return one == other or one in (None, "") or other in (None, "")
