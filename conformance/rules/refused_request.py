"""`request.*`: the field for which a real provider refused a recorded request, by its own words.

No file lists all that a provider refuses. Its error names a path, a key, a value or a feature, and each of those counts
only if the request holds it.
"""

import re
from collections.abc import Iterator
from typing import Any

from conformance.core.error_causes import ErrorReading
from conformance.core.json_values import JsonPath, keys_of, walk
from conformance.core.request_types import RequestTypes, dotted
from conformance.rules.contexts import DeliveryContext, RefusedRequest
from conformance.rules.registry import DELIVERY, Breach
from conformance.rules.request_types import beyond_dialect, breach_of

_PATH = re.compile(r"[A-Za-z_]\w*(?:\.[\w$]+|\[\d+\])+")
_IN_EVERY_REQUEST = frozenset({"model", "role", "content", "type", "text", "assistant", "object", "string"})
_SAID_TO_BE_MISSING = re.compile(r"missing field \W?(\w+)")
_ABOUT_SHAPE = re.compile(r"variant|required|missing|validation|invalid.(type|payload)", re.IGNORECASE)
_FEATURES = {
    r"image|vision|multi.?modal": r"image",
    r"audio|multi.?modal": r"audio",
    r"video|multi.?modal": r"video",
    r"\b(pdf|document|file)s?\b": r"document|file",
    r"function.call|\btools?\b(?!.choice)": r"^tools$",
    r"tool.choice": r"^tool_?choice$",
    r"structured.output|json.(schema|mode|object)": r"^(response_)?format$",
    r"logprobs": r"logprobs",
    r"\b(thinking|reasoning)\b": r"^(\w+_)?(thinking|reasoning)(_effort)?$",
    r"system (message|prompt|role|instruction)|role\W+system": r"^system$",
    r"cach(e|ing)": r"cache",
}
"""How errors speak of a feature, and the key, `type` or `role` by which a request asks for it."""


def mismatch_behind_error(context: DeliveryContext, types: RequestTypes) -> Breach | None:
    """Some hosts enforce what others let pass. The error has to point at the mismatch, or else at nothing."""
    if not (refused := context.recorded):
        return None
    error, named = refused.error, _named_by(refused)
    # A field or type of its own that a provider does not take is no matter of shape.
    found = beyond_dialect(refused.provider, types.mismatches(refused.body))
    found = [each for each in found if each.kind not in ("unknown field", "unknown type") and each.path]
    for each in found:
        if each.path in named or _names(error.words, each.path[-1]):
            return breach_of(each)
    if error.cause == "not supported" or not _ABOUT_SHAPE.search(error.words):
        return None
    places = named or ([()] if error.cause == "bad request" else [])
    # What nearly every client leaves out at the top, such as `stream`, explains nothing.
    found = [each for each in found if each.kind != "omitted" or len(each.path) > 1]
    return next((breach_of(each) for each in found if any(each.path[: len(at)] == at for at in places)), None)


@DELIVERY.rule("request.refused-field")
def field_named_by_error(context: DeliveryContext) -> Breach | None:
    if context.recorded and (named := _named_by(context.recorded)):
        fields = ", ".join(sorted(set(map(dotted, named[:3]))))
        return Breach("The provider's error names a field that it does not take.", "status 200", fields)
    return None


def _named_by(refused: RefusedRequest) -> list[JsonPath]:
    """The places in the request that the error names, by the most exact way in which it names any."""
    error, body = refused.error, refused.body
    labels = list(_labels(body))
    if (missing := _SAID_TO_BE_MISSING.search(error.words)) and any(label == missing[1] for _, label in labels):
        return []  # it was sent, so a gateway lost it on the way
    written = [*error.places, *_PATH.findall(error.words)]
    paths = [path for each in written if (path := _resolved(each, body)) and path != ("model",)]
    exact = [path for path in paths if path != (refused.history_key,)]
    by_name = [path for path, label in labels if label not in _IN_EVERY_REQUEST and _names(error.words, label)]
    by_name = [path for path in by_name if path != (refused.history_key,) and not _is_role(path, error.words)]
    vague = paths or _whole_history(error, refused.history_key)
    by_id = [path[:-1] for path, leaf in walk(body) if _is_id(path, leaf) and leaf in error.words]
    return exact[:1] or by_id[:1] or _outermost(by_name) or _outermost(list(_features(error, labels))) or vague


def _is_role(path: JsonPath, words: str) -> bool:
    """`user` is a field too, and the role of a message in every request."""
    return path == ("user",) and re.search(r"role\W+user", words) is not None


def _is_id(path: JsonPath, leaf: Any) -> bool:
    return len(path) > 1 and str(path[-1]).lower().endswith("id") and isinstance(leaf, str) and len(leaf) > 5


def _resolved(written: str, body: dict[str, Any]) -> JsonPath:
    """As far as the body has it. Validators put labels of their own among the keys."""
    path: JsonPath = ()
    value: Any = body
    for step in re.findall(r"[\w$]+", written.removeprefix("body.")):
        if isinstance(value, list) and step.isdecimal() and len(step) < 10 and int(step) < len(value):
            path, value = (*path, int(step)), value[int(step)]
        elif isinstance(value, dict) and step in value:
            path, value = (*path, step), value[step]
        elif not path:
            break
    return path


def _labels(body: dict[str, Any]) -> Iterator[tuple[JsonPath, str]]:
    """Each key, and each value that is a word of the protocol, with its place."""
    seen: set[JsonPath] = set()
    for path, leaf in walk(body, stop_at=lambda each: not each):
        for end, step in enumerate(path, 1):
            if isinstance(step, str) and path[:end] not in seen and "properties" not in path[end - 2 : end - 1]:
                seen.add(path[:end])
                yield path[:end], step
        is_word = isinstance(leaf, str) and re.fullmatch(r"[a-z][a-z0-9_/]{1,40}", leaf)
        if (
            is_word
            and leaf != "user"
            and keys_of(path)[-1] not in ("content", "text", "name", "input", "output", "model", "required")
        ):
            yield path, leaf
    yield from (((key,), key) for key, value in body.items() if value == [])


def _names(words: str, label: str | int) -> bool:
    """Without `_` a name may be an ordinary word, so it counts only in quotes, after a colon, or as the subject."""
    before = r"\b" if "_" in str(label) else r"(?:['\"`]|: |^)"
    return isinstance(label, str) and re.search(rf"{before}{re.escape(label)}\b(?!\[|\.\w)", words) is not None


def _features(error: ErrorReading, labels: list[tuple[JsonPath, str]]) -> Iterator[JsonPath]:
    for spoken, asked in _FEATURES.items() if error.cause != "other" else ():
        if re.search(spoken, error.words, re.IGNORECASE):
            yield from (path for path, label in labels if re.search(asked, label) and "properties" not in path)


def _whole_history(error: ErrorReading, history_key: str) -> list[JsonPath]:
    is_named = error.cause == "bad request" and re.search(r"\b(messages?|roles?|turns?)\b", error.words, re.IGNORECASE)
    return [(history_key,)] if is_named else []


def _outermost(paths: list[JsonPath]) -> list[JsonPath]:
    """The first of each field, and none that lies inside another. A `type` says less than the key beside it."""
    holders = {path[:-1] for path in paths if path[-1] != "type"}
    paths = [path for path in paths if path[-1] != "type" or path[:-1] not in holders]
    first = {tuple(keys_of(path)): path for path in reversed(paths)}
    kept = [path for path in paths if path in first.values()]
    return [path for path in kept if not any(other != path and path[: len(other)] == other for other in kept)]
