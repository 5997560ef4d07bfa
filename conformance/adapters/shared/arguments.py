"""One tool call's argument text: what may be passed on as it streams, and what it meant in the end."""

import json
import re
from typing import Any

INVALID_JSON_SUFFIX = ' [}"[}'
"""Ends the streamed arguments of a call that must not run. LangChain repairs cut JSON when it adds chunks up, and
gives up only at a mismatched bracket. This has one whether it starts outside a string, inside one or in an escape."""

CUSTOM_INPUT = "__arg1"
"""The argument that holds a custom tool's free-form input, as langchain-openai's `custom_tool` expects it."""

# LangChain copies all the arguments so far for each fragment. Past this size, fragments grow with the arguments
# (to 1/256 of them), which keeps the total cost linear.
_LARGE_ARGUMENTS = 16_384
_CONTROL = re.compile(r"[\x00-\x1f]")


def parse_object(text: str) -> dict[str, Any] | None:
    value = _parse(text)
    return value if isinstance(value, dict) else None


def _parse(text: str) -> object:
    try:
        return json.loads(text, strict=False)  # models write line breaks as they are
    except (ValueError, RecursionError):
        return None


class Arguments:
    """One call's argument text."""

    def __init__(self) -> None:
        self.sent = 0
        self._pieces: list[str] = []
        self._size = 0
        self._unsent = ""
        self._first = self._last = ""  # the outermost characters that are not blank
        self._possible_repeats: list[str] = []

    @property
    def text(self) -> str:
        return "".join(self._pieces + self._possible_repeats)

    @property
    def blank(self) -> bool:
        return not self._first

    @property
    def complete(self) -> bool:
        return self._last == "}" and parse_object("".join(self._pieces)) is not None

    def add(self, piece: str) -> str:
        """The text that can be passed on now."""
        bare = piece.strip()
        if self._possible_repeats or (bare[:1] == "{" and self._first and self._starts_again(piece)):
            self._possible_repeats.append(piece)
            return ""
        self._pieces.append(piece)
        self._size += len(piece)
        self._unsent += piece
        if bare:
            self._first, self._last = self._first or bare[0], bare[-1]
        if self._first != "{" or (self.sent > _LARGE_ARGUMENTS and len(self._unsent) * 256 < self.sent):
            return ""
        # `{}` may be a placeholder. With its `}` held back, the real object can still follow.
        keep = len(self._unsent.removeprefix("{")) if self._size == 2 and self._last == "}" else 0
        ready, self._unsent = self._unsent[: len(self._unsent) - keep], self._unsent[len(self._unsent) - keep :]
        self.sent += len(ready)
        return ready

    def _starts_again(self, piece: str) -> bool:
        return self.complete or (len(piece) >= self._size and piece.startswith("".join(self._pieces)))

    def settle(self, *, cut: bool) -> str | None:
        """The JSON object that was meant, as text that continues what was passed on. None if there is none."""
        text = self.text
        if self.blank:
            return None if cut else "{}"
        value = _parse(text)
        if isinstance(value, dict):
            return text
        if text.strip() == "null":
            return None if cut else "{}"
        if isinstance(value, str):
            return value if parse_object(value) is not None else None
        return self._without_repeats(cut) if self._possible_repeats else None

    def _without_repeats(self, cut: bool) -> str | None:
        repeats = self._possible_repeats
        first, last = "".join(self._pieces), repeats[-1]
        again = last if all(last.startswith(piece) for piece in repeats) else "".join(repeats)
        before, after = parse_object(first), parse_object(again)
        if before is not None and after in (before, {}):
            return first
        # In a cut reply, `{"a":` then `{"a":1}` may as well be a nested object that lost its end.
        if after is None or (cut and before is None):
            return None
        return again if again.startswith(first[: self.sent]) else None


class ControlEscaper:
    """Escapes the control characters inside the strings of streamed JSON, since v3 events parse it strictly."""

    def __init__(self) -> None:
        self._unscanned: list[str] = []
        self._in_string = self._after_backslash = False

    def feed(self, piece: str) -> str:
        if not _CONTROL.search(piece):  # most arguments have none, and are never scanned
            self._unscanned.append(piece)
            return piece
        for character in "".join(self._unscanned):
            self._scan(character)
        self._unscanned.clear()
        return "".join(map(self._scan, piece))

    def _scan(self, character: str) -> str:
        if self._after_backslash:
            self._after_backslash = False
        elif character == '"':
            self._in_string = not self._in_string
        elif self._in_string and character == "\\":
            self._after_backslash = True
        elif self._in_string and character < " ":
            return json.dumps(character)[1:-1]
        return character
