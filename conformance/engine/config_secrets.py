"""Finds the secrets in a models config, and keeps them out of results."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from conformance.core import credentials
from conformance.core.json_values import keys_of, mapping, mappings, walk
from conformance.core.redaction import Redactor
from conformance.providers.files import read_yaml
from conformance.results.evidence import map_evidence
from conformance.results.schema import Results

_VARIABLE = re.compile(r"\$\{?([A-Za-z_]\w*)\}?")
_PUBLIC = ("name", "use", "model", "model_name", "provider")
"""Settings that case ids and reports show, even if they come from the environment."""


def secrets_in(config: Path | None) -> list[str]:
    """What the entries take from the environment, and the credentials that they hold, at any depth."""
    entries = mappings(mapping(read_yaml(config)).get("models")) if config else []
    settings = [{key: value for key, value in entry.items() if key not in _PUBLIC} for entry in entries]
    return sorted(Redactor().including(_secrets(settings)).secrets)


def without_secrets(results: Results, secrets: Sequence[str]) -> Results:
    """An adapter may put a secret anywhere: in a URL, in a body, or in the message of an exception."""
    if not secrets:
        return results
    blank = Redactor().including(secrets).text
    cases = tuple(map_evidence(case, blank) for case in results.cases)
    return results.model_copy(update={"cases": cases, "problems": tuple(map(blank, results.problems))})


def _secrets(settings: list[dict[str, Any]]) -> Iterator[str]:
    yield from (secret for _, secret in credentials.in_body(settings) if not _VARIABLE.fullmatch(secret))
    for path, value in walk(settings):
        if isinstance(value, str) and (variable := _VARIABLE.fullmatch(value)):
            text = os.environ.get(variable[1], "")
            yield from (*credentials.in_field(keys_of(path)[-1], text), *credentials.in_urls(text))
