"""The headers that a user adds with `--header`. Their values are secrets: they are sent, and never stored or shown."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from string import Template
from typing import Self

from conformance.core import credentials
from conformance.core.json_values import parse_json
from conformance.providers import InputError

_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_OURS = ("content-length", "transfer-encoding", "content-encoding", "accept-encoding", "connection")


@dataclass(frozen=True)
class UserHeaders:
    values: Mapping[str, str] = field(default_factory=dict, repr=False)

    @classmethod
    def parse(cls, lines: Iterable[str]) -> Self:
        """Each is `NAME: VALUE`, where `$VARIABLE` or `${VARIABLE}` is read from the environment."""
        values: dict[str, str] = {}
        for line in lines:
            name, colon, written = line.partition(":")
            if not colon or not _NAME.fullmatch(name := name.strip().lower()):
                raise InputError("--header takes 'NAME: VALUE', such as 'x-team-key: $TEAM_KEY'")
            if name in _OURS:
                raise InputError(f"--header cannot set {name}, which says how the body is sent")
            value = _expanded(name, written)
            values[name] = f"{values[name]}, {value}" if name in values else value
        return cls(values)

    @property
    def secrets(self) -> Iterator[str]:
        for name, value in self.values.items():
            if name not in ("accept", "content-type"):  # replies rightly hold these values
                yield from (value, *credentials.in_field(name, value), *credentials.in_urls(value))
                yield from (secret for _, secret in credentials.in_body(parse_json(value)))

    @property
    def about(self) -> dict[str, str]:
        """For a target's `about`, so that `repro` can ask for them."""
        return {"headers": ", ".join(self.values)} if self.values else {}


def variables_for(about: Mapping[str, str]) -> dict[str, str]:
    """By header that a run added, the variable from which its reproduction reads the value."""
    names = filter(_NAME.fullmatch, re.split(r"[,;] ", about.get("headers", "")))
    return {name: "HEADER_" + re.sub(r"\W", "_", name).upper() for name in names}


def _expanded(name: str, written: str) -> str:
    template = Template(written)
    # The variable is not named, since it may be a part of a key that holds a `$`.
    if not all(os.environ.get(variable, "").strip() for variable in template.get_identifiers()):
        raise InputError(f"--header {name}: a variable in its value is not set. For a `$` itself, write `$$`")
    value = template.safe_substitute(os.environ).strip()
    if not (value and value.isascii() and value.isprintable()):
        raise InputError(f"--header {name}: its value is empty, or has characters that no header can hold")
    return value
