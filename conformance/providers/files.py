"""Reads the YAML that people write, and says where and why a file is wrong.

It lives in the lowest layer because provider files need it, and so do the adapters that run without the harness.
"""

import difflib
import re
import shutil
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

MAX_FILE_BYTES = 4 * 2**20
MAX_DEPTH = 64
MAX_YAML_NODES = 1_000_000  # PyYAML needs about 500 bytes a node, and a node can take two bytes of the file
MAX_ALIAS_BYTES = 16 * 2**20

M = TypeVar("M", bound=BaseModel)


class InputError(ValueError):
    """Something that the user gave cannot be used. The message says where, why and what to do."""

    def __init__(self, cause: str, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.cause}" if place else self.cause


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Words for a name that does not exist, with the nearest one that does."""
    names = sorted(known)
    if near := difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.55):
        return f"unknown {kind} {name!r}. Did you mean {near[0]!r}?"
    choices = f" Choose from: {', '.join(names)}." if 0 < len(names) <= 40 else ""
    return f"unknown {kind} {name!r}.{choices}"


def too_deep(path: Path, line: int | None) -> InputError:
    return InputError(f"is over the nesting limit of {MAX_DEPTH} levels", path, line)


class FileModel(BaseModel):
    """A mapping in a file that people write: frozen, and a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config["extra"] == "forbid":
            for key in data:
                if key not in cls.model_fields:
                    cause = unknown("key", str(key), cls.model_fields)
                    raise PydanticCustomError("unknown_key", "{cause}", {"cause": cause, "key": key})
        return data


class _Yaml12Loader(yaml.CSafeLoader):
    """libyaml with YAML 1.2 scalars, so `off` and `12:30` stay strings, and with no duplicate keys."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_document(self, node: yaml.Node) -> Any:
        _refuse_duplicate_keys(node)
        return super().construct_document(node)


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?((\.[0-9]+|[0-9]+\.[0-9]*)([eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+)",
    "merge": r"<<",
}.items():
    _Yaml12Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if len(data) > limit:
        raise InputError(f"is over the file size limit of {limit // 2**20} MiB", path)
    return data


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which then takes the place of `path` in one step, or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        yield draft
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_yaml(path: Path) -> Any:
    """The plain data in a YAML file."""
    return parse_yaml(read_bytes(path), path)


def parse_yaml(data: bytes, path: Path, loader: type[yaml.CSafeLoader] = _Yaml12Loader) -> Any:
    with _yaml_errors(path):
        _check_limits(data, path)
        return yaml.load(data, loader)


def read_model(path: Path, model: type[M]) -> M:
    return validate(read_yaml(path), model, path)


def validate(data: Any, model: type[M], path: Path) -> M:
    """`data`, which came from `path`, as a `model`. A mistake is reported at its line."""
    if data is None:
        raise InputError("is empty", path)
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        error = max(invalid.errors(), key=lambda each: (each["type"] == "unknown_key", len(each["loc"])))
    keys = [*error["loc"], error["ctx"]["key"]] if error["type"] == "unknown_key" else error["loc"]
    line, found = _locate(read_bytes(path), keys)
    if error["type"] == "missing":
        found.append(str(error["loc"][-1]))
    where = ".".join(found[:-1] if error["type"] == "unknown_key" else found)
    raise InputError(f"{where}: {_cause(error)}" if where else _cause(error), path, line)


def line_of(path: Path, *keys: str | int) -> int:
    """The line of the value under `keys`, or of the nearest parent that is there."""
    return line_in(read_bytes(path), *keys)


def line_in(data: bytes, *keys: str | int) -> int:
    return _locate(data, keys)[0]


def _cause(error: ErrorDetails) -> str:
    given = error["input"]
    if error["type"] == "string_type" and isinstance(given, int | float):
        return f"must be text; put {str(given).lower()} in quotes"
    if error["type"] == "string_type" and given is None:
        return "has no value; give it one"
    if error["type"] == "literal_error" and error["ctx"]["expected"].isdigit():
        return f"must be the number {error['ctx']['expected']}, without quotes"
    if error["type"] == "literal_error" and isinstance(given, str):
        return unknown("value", given, re.findall(r"'([^']*)'", error["ctx"]["expected"]))
    if error["type"].startswith("date_"):
        return "must be a date, written as YYYY-MM-DD"
    if error["type"] in ("model_type", "dict_type"):
        return "must be a mapping of keys to values"
    if error["type"] in ("tuple_type", "list_type"):
        return "must be a list, such as [a, b]"
    return "is required" if error["type"] == "missing" else error["msg"].removeprefix("Value error, ")


def _locate(data: bytes, keys: Sequence[str | int]) -> tuple[int, list[str]]:
    node: Any = yaml.compose(data, _Yaml12Loader)
    line, found = node.start_mark.line, []
    for key in keys:  # pydantic also puts the names of union members in a location; those match nothing
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == str(key):
                    node, line = value, name.start_mark.line
                    found.append(str(key))
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
            found.append(str(key + 1))
    return line + 1, found


@contextmanager
def _yaml_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        cause = " ".join(filter(None, [error.problem, error.context]))
        if "maximum nesting depth" in cause:  # libyaml reads ahead, so it can meet its own limit before we meet ours
            raise too_deep(path, line) from None
        if "cannot start any token" in cause:
            cause += " (indent with spaces, not tabs; remove any ``` line; quote text that starts with @, ` or %)"
        if "mapping values are not allowed" in cause:
            cause += " (quote text that holds ': ', and check the line above for a missing or no-break space after ':')"
        raise InputError(f"is not valid YAML: {cause}", path, line) from None
    except yaml.reader.ReaderError as error:
        raise InputError(
            f"is not UTF-8 text ({error.reason} at byte {error.position}); save it as UTF-8", path
        ) from None
    except InputError:
        raise
    except (ValueError, LookupError, AttributeError) as error:  # PyYAML's answers to a value that misfits its tag
        raise InputError(f"is not valid YAML: {error}", path) from None


def _check_limits(data: bytes, path: Path) -> None:
    """Measures nesting, nodes and what aliases expand to from the parser's events, before anything is built."""
    open_nodes: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    nodes = size = aliased = 0
    event: Any
    for event in yaml.parse(data, yaml.CSafeLoader):
        nodes += isinstance(event, yaml.NodeEvent)
        if nodes > MAX_YAML_NODES:
            raise InputError(f"is over the limit of {MAX_YAML_NODES:,} YAML nodes", path, _line(event))
        if isinstance(event, yaml.ScalarEvent):
            size += len(event.value) + 16
            if event.anchor:
                sizes[event.anchor] = len(event.value) + 16
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, size))
            size += 16
            if event.anchor:
                sizes[event.anchor] = MAX_ALIAS_BYTES + 1  # an alias inside its own anchor never ends
            if len(open_nodes) > MAX_DEPTH:
                raise too_deep(path, _line(event))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_nodes.pop()
            if anchor:
                sizes[anchor] = size - start
        elif isinstance(event, yaml.AliasEvent):
            size += sizes.get(event.anchor, 0)
            aliased += sizes.get(event.anchor, 0)
            if aliased > MAX_ALIAS_BYTES:
                cause = f"has aliases that expand past the alias limit of {MAX_ALIAS_BYTES // 2**20} MiB"
                raise InputError(cause, path, _line(event))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _refuse_duplicate_keys(node: yaml.Node) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_duplicate_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is there twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
            _refuse_duplicate_keys(value)
