"""Separates a leading `<think>` section from the answer, wherever the text is split."""

OPEN, CLOSE = "<think>", "</think>"


class ThinkTags:
    def __init__(self, *, opened: bool | None = False) -> None:
        self._opened = opened
        """Whether the prompt held the opening tag. If that is unknown, text is held until a closing tag says so."""
        self.opening = self.closing = ""
        """What stood before and after the reasoning, to send it back as it came."""
        self._state = "start"
        self._held = ""
        self._undecided: list[str] = []

    @property
    def found(self) -> bool:
        return bool(self.opening or self.closing) or (self._state == "inside" and self._opened is True)

    def not_opened(self) -> None:
        if self._state == "start":
            self._opened = False

    def feed(self, piece: str) -> tuple[str, str]:
        """The reasoning and the answer that are certain by now."""
        if self._state == "answer":
            return "", piece
        text, self._held = self._held + piece, ""
        return self._start(text) if self._state == "start" else self._inside(text)

    def close(self) -> tuple[str, str]:
        """What was held because it might have become a tag."""
        held = "".join([*self._undecided, self._held])
        self._undecided, self._held = [], ""
        return (held, "") if self.found else ("", held)

    def _start(self, text: str) -> tuple[str, str]:
        bare = text.lstrip()
        if bare.startswith(OPEN):
            self.opening = text[: len(text) - len(bare)] + OPEN
        elif OPEN.startswith(bare):
            self._held = text
            return "", ""
        elif self._opened is False:
            self._state = "answer"
            return "", text
        self._state = "inside"
        return self._inside(text[len(self.opening) :])

    def _inside(self, text: str) -> tuple[str, str]:
        reasoning, self.closing, answer = text.partition(CLOSE)
        if self.closing:
            self._state = "answer"
        elif (start := text.rfind("<")) >= 0 and CLOSE.startswith(text[start:]):
            reasoning, self._held = text[:start], text[start:]
        self._undecided.append(reasoning)
        if not self.found:
            return "", ""
        reasoning, self._undecided = "".join(self._undecided), []
        return reasoning, answer
