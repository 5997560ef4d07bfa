"""Rewrites the outside text that a case holds."""

from collections.abc import Callable
from typing import Any

from conformance.core.json_values import JsonPath, map_leaves
from conformance.results.schema import Case

_FIXED = frozenset({"rule", "level", "blame", "kinds", "ending", "who"})
"""Fields whose values are ours, and have to stay valid whatever is rewritten."""


def map_evidence(case: Case, change: Callable[[str], str]) -> Case:
    """The case with `change` applied to each string of its findings, reason, timeline and turns."""

    def changed(path: JsonPath, leaf: Any) -> Any:
        is_ours = not _FIXED.isdisjoint(path) and "body" not in path and "args" not in path
        return change(leaf) if isinstance(leaf, str) and not is_ours else leaf

    evidence = map_leaves(case.model_dump(include={"findings", "reason", "not_judged", "timeline", "turns"}), changed)
    return Case.model_validate({**dict(case), **evidence})
