"""Reads a models config: a `models:` list, and optional `callbacks:`, among keys that are not ours."""

import importlib
import importlib.util
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from ...providers.files import InputError, line_of, parse_yaml, read_bytes, unknown, validate
from ..shared.settings import NAMESPACE

ConfigSource = str | os.PathLike[str] | Mapping[str, Any] | BaseModel | None

DISTRIBUTIONS = ("conformance", "conformance_adapter")
"""The harness, and the adapters installed alone."""
_OWN_MODULES = ("conformance.adapters", "conformance_adapter")
_VARIABLE = re.compile(r"\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\}")


class ModelEntry(BaseModel):
    """One model. Keys that are not named here are for its constructor."""

    model_config = ConfigDict(frozen=True, extra="allow", coerce_numbers_to_str=True, defer_build=True)

    name: str
    use: str
    supports_thinking: bool | None = None
    supports_reasoning_effort: bool | None = None
    when_thinking_enabled: dict[str, Any] | None = None
    when_thinking_disabled: dict[str, Any] | None = None
    thinking: dict[str, Any] | bool | None = None
    context_window: PositiveInt | None = None

    @property
    def settings(self) -> dict[str, Any]:
        return constructor_keys(self.model_extra or {})


class _Models(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True, defer_build=True)

    models: list[ModelEntry] = Field(min_length=1)
    callbacks: list[Any] | None = None


def constructor_keys(values: Mapping[str, Any]) -> dict[str, Any]:
    descriptive = (*ModelEntry.model_fields, "display_name", "description", "pricing")
    return {
        key: value
        for key, value in values.items()
        if key not in descriptive and not key.startswith(("supports_", "when_thinking_"))
    }


@dataclass(frozen=True)
class Config:
    entries: list[ModelEntry]
    callbacks: list[Any]
    path: Path | None

    def entry(self, name: str | None) -> ModelEntry:
        """The entry of that name, or the first."""
        found = [entry for entry in self.entries if entry.name == name] if name is not None else self.entries[:1]
        if not found:
            raise InputError(unknown("model", str(name), [entry.name for entry in self.entries]), self.path)
        if len(found) > 1:
            raise self.error(found[1], f"{len(found)} entries have this name; rename all but one")
        return found[0]

    def error(self, entry: ModelEntry, cause: str) -> InputError:
        place = next(place for place, each in enumerate(self.entries) if each is entry)
        line = line_of(self.path, "models", place) if self.path else None
        return InputError(f"model {entry.name!r}: {cause}", self.path, line)


def load_config(source: ConfigSource) -> Config:
    if source is not None and not isinstance(source, str | os.PathLike):
        return _loaded(source)
    path = Path(source or "config.yaml").expanduser()
    data = read_bytes(path)
    parse_yaml(data, path)  # refuses duplicate keys
    # These files are written for PyYAML's YAML 1.1, where `no` is false and `8_192` is a number.
    models = validate(parse_yaml(data, path, yaml.CSafeLoader), _Models, path)
    return Config(models.models, models.callbacks or [], path)


def _loaded(source: object) -> Config:
    if isinstance(source, BaseModel):
        source = source.model_dump(include={"models", "callbacks"}, exclude_none=True)
    try:
        models = _Models.model_validate(source)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise InputError(f"app_config: {'.'.join(map(str, error['loc'])) or 'models'}: {error['msg']}") from None
    return Config(models.models, models.callbacks or [], None)


def expand(value: Any, placeholder: str | None = None) -> Any:
    """`value`, with each string that is exactly `$NAME` taken from the environment."""
    if isinstance(value, Mapping):
        return {key: expand(item, placeholder) for key, item in value.items()}
    if isinstance(value, list):
        return [expand(item, placeholder) for item in value]
    if not isinstance(value, str) or not (match := _VARIABLE.fullmatch(value)):
        return value
    name = match[1] or match[2]
    if (found := os.environ.get(name, placeholder)) is None:
        raise InputError(f"the environment variable {name} is not set")
    return found


def variables_in(value: Any) -> list[str]:
    """The names that `expand` would look up."""
    if isinstance(value, Mapping | list):
        items = value.values() if isinstance(value, Mapping) else value
        return [name for item in items for name in variables_in(item)]
    match = isinstance(value, str) and _VARIABLE.fullmatch(value)
    return [match[1] or match[2]] if match else []


def import_named(use: object) -> Any:
    """What `module:Name` names."""
    module, _, name = (part.strip() for part in str(use).partition(":"))
    if not name.isidentifier() or not all(part.isidentifier() for part in module.split(".")):
        raise InputError(f"use: {use!r} is not of the form module:Class, such as langchain_openai:ChatOpenAI")
    if module in _OWN_MODULES and not _is_installed(module):  # one config serves both
        module = ".".join(NAMESPACE)
    try:
        imported = importlib.import_module(module)
    except ImportError as error:
        package = error.name if isinstance(error, ModuleNotFoundError) and error.name else "."
        advice = "" if "." in package else f". Install its package: pip install {package.replace('_', '-')}"
        raise InputError(f"use: cannot import {module}: {error}{advice}") from error
    if not hasattr(imported, name):
        raise InputError(f"use: {module} has an {unknown('name', name, dir(imported))}")
    return getattr(imported, name)


def _is_installed(module: str) -> bool:
    try:
        return module in sys.modules or importlib.util.find_spec(module) is not None
    except ImportError:  # its package is missing
        return False
