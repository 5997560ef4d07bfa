"""The settings under `[tool.conformance]` in `pyproject.toml`, for the command and for pytest alike."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError, field_validator

from conformance.providers.files import FileModel, InputError, read_bytes, unknown
from conformance.results.schema import HARMS, Harm

DEFAULT_OUT = Path("reports/latest")
_LISTS = ("adapter", "provider", "scenario", "via", "cassettes", "protocol", "header", "fail_on")


Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names), Field(min_length=1)
]


class Settings(FileModel):
    """Each is named as its option is, and an option replaces it."""

    adapter: tuple[str, ...] = ()
    provider: tuple[str, ...] = ()
    pairs: dict[str, Names] = Field(default_factory=dict)
    """In place of `adapter` and `provider`: each adapter, with the providers that it is for."""
    scenario: tuple[str, ...] = ()
    via: tuple[str, ...] = ()
    protocol: tuple[str, ...] = ()
    cassettes: tuple[Path, ...] = ()
    config: Path | None = None
    out: Path = DEFAULT_OUT
    baseline: Path | None = None
    strict: bool = False
    fail_on: tuple[Harm, ...] = ()
    """Only findings with these harms fail the run. By default all do."""
    verbose: bool = False
    robustness: bool = True
    jobs: int | None = Field(None, ge=1)
    deadline: float | None = Field(None, gt=0)
    base_url: str | None = None
    api_key_env: str | None = None
    header: tuple[str, ...] = Field((), repr=False)
    thinking: bool = False
    record: Path | None = None
    repeats: int = Field(1, ge=1)
    max_requests: int | None = Field(None, ge=1)
    max_tokens: int | None = Field(None, ge=1)
    requests_per_minute: float | None = Field(None, gt=0)

    @field_validator(*_LISTS, mode="before")
    @classmethod
    def _one_or_more(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    def overridden(self, **options: Any) -> "Settings":
        """These settings, with the options that were given."""
        given = {name: value for name, value in options.items() if value not in (None, [], ())}
        if "fail_on" in given:
            given["fail_on"] = [harm.strip() for typed in given["fail_on"] for harm in typed.split(",")]
        for harm in given.get("fail_on", ()):
            if harm not in HARMS:
                raise InputError(unknown("harm", harm, HARMS))
        return self.model_copy(update={name: tuple(v) if name in _LISTS else v for name, v in given.items()})


def read_settings(folder: Path) -> Settings:
    """The settings in that folder's `pyproject.toml`, if it has any."""
    path = folder / "pyproject.toml"
    if not path.is_file():
        return Settings()
    try:
        text = read_bytes(path).decode("utf-8-sig")
        table = tomllib.loads(text).get("tool", {}).get("conformance", {})
    except ValueError as error:
        raise InputError(f"is not valid TOML: {error}", path) from None
    names = {}
    for key in table:
        name = key.replace("-", "_")
        names[key] = name.removesuffix("s") if name.removesuffix("s") in _LISTS else name
        if names[key] not in Settings.model_fields:
            raise InputError(
                f"[tool.conformance]: {unknown('key', key, Settings.model_fields)}", path, _line(text, key)
            )
    if {"adapter", "provider"} & set(names.values()) and "pairs" in table:
        cause = "[tool.conformance]: `pairs` names adapters and providers, so leave `adapter` and `provider` out"
        raise InputError(cause, path, _line(text, "pairs"))
    try:
        return Settings.model_validate({names[key]: value for key, value in table.items()})
    except ValidationError as invalid:
        first = invalid.errors()[0]
        key = next(key for key, name in names.items() if name == first["loc"][0])
        raise InputError(f"[tool.conformance]: {key}: {first['msg']}", path, _line(text, key)) from None


def _line(text: str, key: str) -> int | None:
    found = re.compile(rf"^[ \t]*{re.escape(key)}\s*=", re.MULTILINE).search(
        text, max(0, text.find("[tool.conformance]"))
    )
    return text.count("\n", 0, found.start()) + 1 if found else None
