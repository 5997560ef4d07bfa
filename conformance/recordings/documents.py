"""Parses the YAML or JSON of a recording, within limits."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from conformance.core.json_values import depth_of
from conformance.providers.files import MAX_DEPTH, InputError, parse_yaml, too_deep

_SPACE = re.compile(r"\s*")
_SPACE_OR_COMMA = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder()


class _Loader(yaml.CSafeLoader):
    """Reads a node with a Python tag as the plain data under the tag. Nothing is imported or called."""

    def untagged(self, node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return self.construct_mapping(node, deep=True)
        if isinstance(node, yaml.SequenceNode):
            return self.construct_sequence(node, deep=True)
        return node.value

    def binary(self, node: Any) -> Any:
        return self.construct_yaml_binary(node)

    def refuse(self, suffix: str, node: yaml.Node) -> None:
        problem = f"the tag !!python/{suffix} would run Python code, which a recording may not do"
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


# The tags that vcrpy itself writes, for text, headers and request bodies.
for _tag in ("str", "unicode", "tuple", "object/new:_io.BytesIO", "object/apply:builtins.iter"):
    _Loader.add_constructor(f"tag:yaml.org,2002:python/{_tag}", _Loader.untagged)
_Loader.add_multi_constructor("tag:yaml.org,2002:python/", _Loader.refuse)
# And those that Ruby writes.
_Loader.add_constructor("!binary", _Loader.binary)
_Loader.add_multi_constructor("!ruby/", lambda loader, _, node: loader.untagged(node))
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.untagged)


@dataclass(frozen=True)
class JsonValue:
    value: Any
    source: bytes
    """As written, even where that is not UTF-8."""
    line: int


def load_yaml(data: bytes, path: Path) -> Any:
    return parse_yaml(data, path, _Loader)


def json_values(data: bytes, path: Path, line: int = 1) -> Iterator[JsonValue]:
    """Each of the JSON values that follow one another in `data`, which starts at `line` of the file."""
    return _values(data.decode(errors="surrogateescape"), _SPACE, path, line)


def json_items(array: JsonValue, path: Path) -> Iterator[JsonValue]:
    return _values(array.source[1:-1].decode(errors="surrogateescape"), _SPACE_OR_COMMA, path, array.line)


def _values(text: str, gap: re.Pattern[str], path: Path, first_line: int) -> Iterator[JsonValue]:
    line, counted, end = first_line, 0, 0
    while (skipped := gap.match(text, end)) and (start := skipped.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cause = f"is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
            raise InputError(cause, path, first_line + error.lineno - 1) from None
        except ValueError:
            raise InputError("has a number too long to read", path, line) from None
        except RecursionError:
            raise too_deep(path, line) from None
        if text.count("[", start, end) + text.count("{", start, end) > MAX_DEPTH and depth_of(value) > MAX_DEPTH:
            raise too_deep(path, line)
        yield JsonValue(value, text[start:end].encode(errors="surrogateescape"), line)
