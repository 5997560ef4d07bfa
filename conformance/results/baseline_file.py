"""The baseline's YAML: single known findings in memory, and as few entries as say exactly the same in the file."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product, repeat
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

import yaml
from pydantic import BeforeValidator, Field, model_validator

from conformance.providers.files import FileModel, InputError, read_bytes, read_model, replacing
from conformance.results.releases import current_release
from conformance.results.schema import HARMS, Harm, is_worse

MAX_LISTED = 2_000_000  # an entry stands for every combination of its lists, so a small file can name billions

_SIMULATED = ("simulated",)
_CHAT = ("chat",)
_HEADER = """\
# Known failures. --update-baseline rewrites this file. It keeps each `reason`, but not comments.
format: 1  # An entry stands for every combination of its lists. One with no adapter is about the provider.
checks: {checks}
known:
"""

Names = Annotated[tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)]
OwnFiles = dict[str, dict[str, str | None]]


class Key(NamedTuple):
    """One rule in one case. A provider case has an empty adapter and call path."""

    adapter: str
    rule: str
    scenario: str
    provider: str
    model: str
    via: str
    protocol: str = "chat"


class Listed(NamedTuple):
    verdict: Literal["fail", "warn"]
    reason: str = ""
    problem: str | None = None
    harm: Harm | None = None
    """None: any harm is known."""
    example: str | None = None
    line: int = 0


@dataclass(frozen=True)
class Contents:
    known: Mapping[Key, Listed] = field(default_factory=dict)
    own: OwnFiles = field(default_factory=dict)
    """By kind and name, the file of each provider and scenario that is not built in, from the baseline's folder."""
    checks: int = field(default_factory=current_release)
    """The release of our checks that the file was last updated with."""


class _Entry(FileModel):
    adapter: str | None = None
    rules: Names = Field(min_length=1)
    verdict: Literal["fail", "warn"] = "fail"
    problem: str | None = None
    harm: Harm | None = None
    example: str | None = None
    reason: str | None = None
    via: Names = ()
    providers: Names = Field(min_length=1)
    protocols: Names = Field(_CHAT, min_length=1)
    models: Names = Field(_SIMULATED, min_length=1)
    scenarios: Names = Field(min_length=1)

    @model_validator(mode="after")
    def _call_paths_go_with_an_adapter(self) -> Self:
        if bool(self.adapter) != bool(self.via):
            raise ValueError("needs both `adapter` and `via` (the call paths that fail), or neither for a provider")
        return self

    @property
    def lists(self) -> tuple[tuple[str, ...], ...]:
        return (
            (self.adapter or "",),
            self.rules,
            self.scenarios,
            self.providers,
            self.models,
            self.via or ("",),
            self.protocols,
        )


class _File(FileModel):
    format: Literal[1]
    checks: int = Field(1, ge=1)
    known: tuple[_Entry, ...] | None = None
    own: OwnFiles = Field(default_factory=dict)


def read_contents(path: Path) -> Contents:
    file = read_model(path, _File)
    entries = file.known or ()
    if sum(math.prod(map(len, entry.lists)) for entry in entries) > MAX_LISTED:
        raise InputError(f"is over the limit of {MAX_LISTED:,} known findings", path)
    known: dict[Key, Listed] = {}
    for entry, line in zip(entries, _entry_lines(path), strict=False):
        listed = Listed(entry.verdict, entry.reason or "", entry.problem, entry.harm, entry.example, line)
        for key in map(Key._make, product(*entry.lists)):
            known[key] = _both(known[key], listed) if key in known else listed
    return Contents(known, file.own, file.checks)


def write_contents(contents: Contents, path: Path) -> None:
    """Replaces the file in one step, so a write that fails leaves the earlier one as it was."""
    alike = defaultdict(list)
    for key, listed in contents.known.items():
        alike[listed._replace(example=None, line=0)].append(key)
    entries = [(lists, listed) for listed, keys in alike.items() for lists in grouped(keys)]
    entries.sort(key=lambda each: (each[0][0], HARMS.index(each[1].harm or "loses"), each[0]))
    written = (_entry(lists, listed._replace(example=_one_example(contents, lists))) for lists, listed in entries)
    text = _HEADER.format(checks=contents.checks) + "\n".join(_dump([entry]) for entry in written)
    if contents.own:
        text += "\n# Not built in. An entry that names one of these is stale once its file is gone.\n"
        text += _dump({"own": {kind: dict(sorted(files.items())) for kind, files in sorted(contents.own.items())}})
    with replacing(path.resolve()) as draft:
        draft.write_bytes(text.encode())


def _one_example(contents: Contents, lists: tuple[tuple[str, ...], ...]) -> str | None:
    """The same one whichever of the entry's cases were run, so that the file changes only when a finding does."""
    examples = filter(None, (contents.known[Key._make(names)].example for names in product(*lists)))
    return min(examples, key=lambda each: (len(each), each), default=None)


def grouped(keys: Iterable[Key]) -> list[tuple[tuple[str, ...], ...]]:
    """Lists of names, in the order of `Key`'s fields, whose combinations are exactly `keys`."""
    groups: list[tuple[tuple[str, ...], ...]] = [tuple((name,) for name in key) for key in keys]
    for at in range(len(Key._fields) - 1, 0, -1):  # every field but the adapter
        merged: dict[tuple[tuple[str, ...], ...], list[str]] = defaultdict(list)
        for group in groups:
            merged[group[:at] + group[at + 1 :]] += group[at]
        groups = [(*rest[:at], tuple(sorted(names)), *rest[at:]) for rest, names in merged.items()]
    return sorted(groups)


def _both(first: Listed, second: Listed) -> Listed:
    reason = " ".join(dict.fromkeys(filter(None, [first.reason, second.reason])))
    wider = second if second.harm is None or is_worse(second.harm, than=first.harm) else first
    verdict: Literal["fail", "warn"] = "fail" if "fail" in (first.verdict, second.verdict) else "warn"
    return wider._replace(verdict=verdict, reason=reason, line=first.line)


def _entry_lines(path: Path) -> Iterator[int]:
    root = yaml.compose(read_bytes(path), yaml.CSafeLoader)
    for name, value in root.value if root else ():
        if name.value == "known":
            yield from (entry.start_mark.line + 1 for entry in value.value)
    yield from repeat(1)  # `known` came in through a YAML merge key


def _entry(lists: tuple[tuple[str, ...], ...], listed: Listed) -> dict[str, Any]:
    (adapter,), rules, scenarios, providers, models, via, protocols = lists
    entry = {
        "adapter": adapter or None,
        "rules": rules,
        "problem": listed.problem,
        "harm": listed.harm,
        "example": listed.example,
        "verdict": None if listed.verdict == "fail" else listed.verdict,
        "reason": listed.reason,
        "via": via if adapter else None,
        "providers": providers,
        "protocols": None if protocols == _CHAT else protocols,
        "models": None if models == _SIMULATED else models,
        "scenarios": scenarios,
    }
    return {name: value for name, value in entry.items() if value is not None}


class _BaselineDumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def names(self, names: tuple[str, ...]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", names, flow_style=True)

    def text(self, text: str) -> yaml.Node:
        # PyYAML quotes by YAML 1.1, and we read 1.2, where `1e3` is a number too. An empty reason is there to fill in.
        quoted = not text or text[0] in "+-.0123456789"
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


_BaselineDumper.add_representer(tuple, _BaselineDumper.names)
_BaselineDumper.add_representer(str, _BaselineDumper.text)


def _dump(data: Any) -> str:
    return yaml.dump(data, Dumper=_BaselineDumper, sort_keys=False, allow_unicode=True, width=100)
