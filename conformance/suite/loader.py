"""Finds scenarios by glob, file or folder, and the data that ships with the package."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Literal

from conformance.providers.files import InputError, read_model, unknown
from conformance.suite.schema import Scenario

_SUFFIXES = (".yaml", ".yml")


def shipped(folder: Literal["scenarios", "cassettes"]) -> Path:
    """A wheel has these folders inside the package, and a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


@cache
def scenario_files() -> dict[str, Path]:
    """The built-in scenarios, by id."""
    return {path.stem: path for path in files_in(shipped("scenarios"))}


def load_scenario(path: Path) -> Scenario:
    """A built-in one is read once. A user's may change while a process runs."""
    return _built_in(path) if scenario_files().get(path.stem) == path else _read(path)


def _read(path: Path) -> Scenario:
    return read_model(path, Scenario).named(path.stem, path)


_built_in = cache(_read)


def find_scenarios(selectors: Iterable[str] = (), problems: list[InputError] | None = None) -> list[Scenario]:
    """The scenarios that the selectors name, or all built-in ones, sorted by id.

    A bad file in a folder is added to `problems`, if that is given, and the rest are still read.
    """
    found: dict[str, Scenario] = {}
    for selector in list(selectors) or ["*"]:
        for path in select_files(selector, scenario_files(), "scenario"):
            try:
                if (other := found.get(path.stem)) and other.path and not other.path.samefile(path):
                    raise InputError(f"has the same id as {other.path}; rename one of them", path)
                found[path.stem] = load_scenario(path)
            except InputError as error:
                if problems is None or not Path(selector).is_dir():
                    raise
                problems.append(error)
    return [found[id] for id in sorted(found)]


def select_files(selector: str, built_in: dict[str, Path], kind: str) -> list[Path]:
    """The files that an id, a glob, a file or a folder stands for."""
    path = Path(selector).expanduser()
    if selector in built_in:
        return [built_in[selector]]
    if path.is_dir():
        if files := files_in(path):
            return files
        raise InputError("holds no .yaml file", path)
    if path.is_file() or (path.suffix.lower() in _SUFFIXES and not any(mark in selector for mark in "*?[")):
        return [path]
    matches = [
        file
        for id, file in built_in.items()
        if fnmatchcase(id, selector) or fnmatchcase(f"{file.parent.name}/{id}", selector)
    ]
    if not matches and "/" in selector:
        root = Path(path.anchor)
        matches = [file for file in sorted(root.glob(str(path.relative_to(root)))) if file.suffix.lower() in _SUFFIXES]
    if not matches:
        raise InputError(f"{unknown(kind, selector, built_in)} `conformance list {kind}s` shows them all.")
    return matches


def files_in(folder: Path) -> list[Path]:
    files = (path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)
    return sorted(path for path in files if path.is_file() and not path.name.startswith("."))
