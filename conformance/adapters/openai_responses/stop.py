"""Ends a reply at a stop sequence. Responses has no such parameter, so the server writes on, and bills for it."""

from .items import Piece


class StopSequences:
    def __init__(self, sequences: tuple[str, ...]) -> None:
        self.reached = False
        self._sequences = sequences
        self._indexes: set[object] = set()
        self._held: Piece | None = None
        """The end of a text, where a sequence may have begun."""

    def has_passed(self, index: object) -> bool:
        """Whether the block of that index began before the stop."""
        return not self.reached or index in self._indexes

    def cut(self, pieces: list[Piece], *, last: bool = False) -> list[Piece]:
        if not self._sequences:
            return pieces
        passed = [each for piece in pieces for each in self._read(piece)]
        return passed + self._release() if last else passed

    def _read(self, piece: Piece) -> list[Piece]:
        block = piece.block or {}
        index, is_text = (block or piece.fragment or {}).get("index"), block.get("type") == "text"
        if self.reached:  # a block that has begun still gets its id and the rest of its arguments
            return [Piece(block | {"text": ""}) if is_text else piece] if index in self._indexes else []
        self._indexes.add(index)
        if not is_text:
            return [*self._release(), piece]
        held = self._release()
        text = block["text"]
        if held and held[0].block and held[0].block["index"] == index:
            text = held[0].block["text"] + text
            held = []
        return [*held, Piece(block | {"text": self._before_stop(text, index)})]

    def _before_stop(self, text: str, index: object) -> str:
        if places := [at for each in self._sequences if (at := text.find(each)) >= 0]:
            self.reached = True
            return text[: min(places)]
        ends = range(max(len(text) - max(map(len, self._sequences)), 0), len(text))
        at = next((at for at in ends if any(each.startswith(text[at:]) for each in self._sequences)), len(text))
        if text[at:]:
            self._held = Piece({"type": "text", "text": text[at:], "index": index})
        return text[:at]

    def _release(self) -> list[Piece]:
        held, self._held = self._held, None
        return [held] if held else []
