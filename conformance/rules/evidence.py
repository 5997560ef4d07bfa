"""Words the two sides of a finding: short, around their first difference, and with no model text if private."""

import json
import os.path
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from conformance.core.structure import digest

_WIDTH = 160
_LEAD = 40


@dataclass(frozen=True)
class Quoted:
    """A value that the model may have written. Plain strings in a finding are our own words."""

    value: Any
    note: str = ""
    """Our own words about it, which private results keep."""

    @property
    def text(self) -> str:
        return json.dumps(self.value, ensure_ascii=False, default=repr)


Side = str | Quoted | None


def tool_names(names: list[str | None], known: list[Any]) -> Side:
    """The names of a reply's calls. One that is not `known` from our own request is the model's text."""
    if not names:
        return "no call"
    return Quoted(names).text if all(name in known for name in names) else Quoted(names)


def differ_only_in_whitespace(expected: Side, actual: Side) -> bool:
    """It was trimmed at the ends, or more was added between words. To take some out of a text can ruin code in it."""
    if not (isinstance(expected, Quoted) and isinstance(actual, Quoted)):
        return False
    said, got = expected.value, actual.value or ""
    if not (isinstance(said, str) and isinstance(got, str)) or said == got or said.split() != got.split():
        return False
    gaps = (re.split(r"\S+", text.strip()) for text in (said, got))
    return all(before in after for before, after in zip(*gaps, strict=True))


def worded(expected: Side, actual: Side, private: bool) -> tuple[str | None, str | None]:
    start, alike = 0, False
    if isinstance(expected, Quoted) and isinstance(actual, Quoted):
        texts = [expected.text, actual.text]
        same = len(os.path.commonprefix(texts))  # noqa: RUF071  (by character is meant)
        start = same - _LEAD if same > _WIDTH - _LEAD else 0
        alike = len({unicodedata.normalize("NFC", text) for text in texts}) < len(set(texts))
    return _side(expected, start, private, alike), _side(actual, start, private, alike)


def _side(side: Side, start: int, private: bool, alike: bool) -> str | None:
    if not isinstance(side, Quoted):
        return side and visible(_excerpt(side, 0, 3 * _WIDTH))
    if side.value in ("", None):
        shown = "nothing"
    elif private:
        shown = digest(side.value if isinstance(side.value, str) else side.text)
    else:
        shown = visible(_excerpt(side.text, start, _WIDTH), marks=alike)
    return f"{shown} ({side.note})" if side.note else shown


def visible(text: str, marks: bool = False) -> str:
    """With escapes for what a reader could not see, and for combining `marks` if the sides differ only in those."""
    return "".join(
        each if each.isprintable() and not (marks and unicodedata.combining(each)) else json.dumps(each)[1:-1]
        for each in text
    )


def _excerpt(text: str, start: int, width: int) -> str:
    return ("…" if start else "") + text[start : start + width] + ("…" if len(text) > start + width else "")
