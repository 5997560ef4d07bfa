"""Words the two sides of a finding: short, around their first difference, and with no model text if private."""

import hashlib
import json
import os.path
from dataclasses import dataclass
from typing import Any

_WIDTH = 160
_LEAD = 40


@dataclass(frozen=True)
class Quoted:
    """A value that the model may have written. Plain strings in a finding are our own words."""

    value: Any

    @property
    def text(self) -> str:
        return json.dumps(self.value, ensure_ascii=False, default=repr)


Side = str | Quoted | None


def digest(text: str) -> str:
    return f"<{len(text)} characters, sha256 {hashlib.sha256(text.encode(errors='replace')).hexdigest()[:12]}>"


def worded(expected: Side, actual: Side, private: bool) -> tuple[str | None, str | None]:
    start = 0
    if isinstance(expected, Quoted) and isinstance(actual, Quoted):
        same = len(os.path.commonprefix([expected.text, actual.text]))  # noqa: RUF071  (by character is meant)
        start = same - _LEAD if same > _WIDTH - _LEAD else 0
    return _side(expected, start, private), _side(actual, start, private)


def _side(side: Side, start: int, private: bool) -> str | None:
    if not isinstance(side, Quoted):
        return side and _excerpt(side, 0, 3 * _WIDTH)
    if side.value in ("", None):
        return "nothing"
    if private:
        return digest(side.value if isinstance(side.value, str) else side.text)
    return _excerpt(side.text, start, _WIDTH)


def _excerpt(text: str, start: int, width: int) -> str:
    return ("…" if start else "") + text[start : start + width] + ("…" if len(text) > start + width else "")
