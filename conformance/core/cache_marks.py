"""Cache marks as JSON. Applications, clients and protocols all write them in the same two ways."""

from collections.abc import Iterable, Sequence
from typing import Any

from conformance.core.json_values import includes, string
from conformance.providers.facts import CacheMarkForm
from conformance.suite.cache_mark import CacheMark

_FORMS: dict[CacheMarkForm, dict[str, str]] = {
    "cache_control": {"type": "ephemeral"},
    "prompt_cache_breakpoint": {"mode": "explicit"},
}


def mark_field(mark: CacheMark | None) -> dict[str, Any]:
    """The key and value that put the mark on a block."""
    return {mark.form: _FORMS[mark.form] | ({"ttl": mark.ttl} if mark.ttl else {})} if mark else {}


def with_marks(parts: Iterable[dict[str, Any]], marks: Iterable[CacheMark]) -> list[dict[str, Any]]:
    marked = list(parts)
    for mark in marks if marked else ():
        at = min(mark.part or len(marked), len(marked)) - 1
        marked[at] = marked[at] | mark_field(mark)
    return marked


def mark_on(holder: dict[str, Any], part: int | None = None) -> CacheMark | None:
    for form, required in _FORMS.items():
        if (found := holder.get(form)) and includes(found, required):
            return CacheMark.model_construct(form=form, ttl=string(found.get("ttl")) or None, part=part)
    return None


def marks_in(parts: Sequence[dict[str, Any]], *holders: dict[str, Any]) -> tuple[CacheMark, ...]:
    """Those of one message. A mark on what holds the parts stands at their end."""
    on_parts = (mark_on(part, None if number == len(parts) else number) for number, part in enumerate(parts, 1))
    return tuple(filter(None, (*on_parts, *map(mark_on, holders))))
