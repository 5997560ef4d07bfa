"""Makes a throw-away copy of this Python environment, with some packages changed.

The files are copied, not installed again, so editable, git, private and hand-patched packages come along as they are.
"""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from conformance.core.uv import run_uv
from conformance.providers.files import InputError

STACK = (
    "anthropic",
    "langchain",
    "langchain-anthropic",
    "langchain-core",
    "langchain-deepseek",
    "langchain-openai",
    "langgraph",
    "langgraph-checkpoint",
    "langgraph-checkpoint-sqlite",
    "langgraph-prebuilt",
    "litellm",
    "openai",
    "openai-agents",
    "pydantic-ai",
    "pydantic-ai-slim",
    "pydantic-evals",
    "pydantic-graph",
)
"""Those that are installed, and what they depend on, may move to make room for a change.

Other packages keep their versions, and their requirements still apply."""

_OUR_NAMES = ("provider-conformance", "conformance")  # in a public index, either would be a stranger's package
_LINK_FROM_BYTES = 2**20  # an environment with PyTorch has gigabytes in a few files

Installed = Mapping[str, Distribution]


@dataclass(frozen=True)
class Conflict:
    """The packages cannot be installed together."""

    message: str


@dataclass(frozen=True)
class EnvironmentCopy:
    python: Path
    moved: dict[str, tuple[str | None, str | None]]
    """By package, its version here and in the copy."""
    held_back: Sequence[str] = ()
    """With `latest`, a sentence for each package that did not reach its newest release."""


def changed_copy(folder: Path, requirements: Sequence[str], latest: bool = False) -> EnvironmentCopy | Conflict:
    """Builds the copy in `folder`. With `latest`, all of `STACK` goes as far up as the other packages allow."""
    wanted = [_requirement(text) for text in requirements]
    layout = {"base": str(folder), "platbase": str(folder)}
    site = Path(sysconfig.get_path("purelib", "venv", layout))
    python = Path(sysconfig.get_path("scripts", "venv", layout), "python.exe" if os.name == "nt" else "python")
    _uv("venv", "--no-project", "--python", sys.executable, str(folder))
    for source in dict.fromkeys(Path(entry) for entry in sys.path):
        if source.name in ("site-packages", "dist-packages") and source.is_dir():
            _copy_site(source, site)
    before = _installed(site)
    versions = _versions(before)
    if conflict := _install(python, folder, before, wanted, latest):
        return conflict
    after = _versions(_installed(site))
    pairs = {name: (versions.get(name), after.get(name)) for name in sorted({*versions, *after})}
    moved = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    on_path = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    if hidden := sorted(moved.keys() & _installed(*map(Path, on_path)).keys()):
        raise InputError(f"PYTHONPATH holds {', '.join(hidden)}, which would hide the changed version. Unset it")
    return EnvironmentCopy(python, moved, list(_held_back(python, folder, _installed(site))) if latest else ())


def _requirement(text: str) -> Requirement:
    try:
        requirement = Requirement(text)
    except InvalidRequirement:
        forms = "'langchain-openai==1.6.0' or 'langchain-openai @ file:///path/to/it'"
        raise InputError(f"{text!r} is not a requirement. Write it like {forms}") from None
    if canonicalize_name(requirement.name) in _OUR_NAMES:
        raise InputError(f"{text!r} names this program, which has to be the same on both sides of a comparison")
    return requirement


def _copy_site(source: Path, site: Path) -> None:
    """Adds what `site` does not have yet, as an earlier entry of `sys.path` hides a later one."""
    present = _installed(site)
    for entry in source.iterdir():
        target = site / entry.name
        is_metadata = entry.suffix in (".dist-info", ".egg-info")
        is_namespace = entry.is_dir() and not (target / "__init__.py").exists()
        if (is_metadata and canonicalize_name(entry.stem.partition("-")[0]) in present) or not entry.exists():
            continue
        if is_namespace:
            shutil.copytree(entry, target, copy_function=_copy_file, ignore_dangling_symlinks=True, dirs_exist_ok=True)
        elif entry.suffix == ".pth" and not target.exists():
            target.write_bytes(b"\n".join(_absolute(line, source) for line in entry.read_bytes().splitlines()))
        elif entry.is_file():
            _copy_file(str(entry), str(target))


def _absolute(line: bytes, site: Path) -> bytes:
    """A line of a `.pth` file, which may be a path from the folder that the file was in."""
    is_path = line.strip() and not line.startswith((b"#", b"import ", b"import\t"))
    return os.fsencode(site / os.fsdecode(line)) if is_path else line


def _copy_file(source: str, target: str) -> None:
    if os.path.lexists(target):
        return
    if Path(source).stat().st_size >= _LINK_FROM_BYTES:
        with suppress(OSError):  # another file system
            os.link(Path(source).resolve(), target)
            return
    shutil.copy2(source, target)


def _installed(*sites: Path) -> Installed:
    found = distributions(path=list(map(str, sites)))
    return {canonicalize_name(each.name): each for each in found if "Name" in each.metadata}


def _versions(installed: Installed) -> dict[str, str]:
    return {name: each.version for name, each in installed.items()}


def _install(
    python: Path, folder: Path, installed: Installed, wanted: list[Requirement], latest: bool
) -> Conflict | None:
    named: set[str] = {canonicalize_name(each.name) for each in wanted}
    # A package from a path or from git is the user's own: an index's package of that name would be another.
    own = {name for name, each in installed.items() if each.read_text("direct_url.json")} - named
    stack = [name for name in STACK if name in installed and name not in own]
    movable = _with_dependencies({*named, *stack}, installed) - own
    limits = {f"{name}=={installed[name].version}": [f"{name} is installed from a path or URL"] for name in own}
    for name in sorted(installed.keys() - movable):
        for limit in _limits(installed[name], installed):
            limits.setdefault(limit, []).append(f"{name} {installed[name].version} requires {limit}")
    (constraints := folder / "constraints.txt").write_text("\n".join(limits))
    (overrides := folder / "overrides.txt").write_text("\n".join(f"{name}; os_name == ''" for name in _OUR_NAMES))
    upgrades = [f"--upgrade-package={name}" for name in sorted({*named, *(stack if latest else ())})]
    options = ["--python", str(python), "--constraint", constraints.as_uri(), "--override", overrides.as_uri()]
    try:
        _uv("pip", "install", *options, *upgrades, "--", *map(str, wanted), *stack)
    except InputError as error:
        if "No solution found" not in error.cause:
            raise
        return _conflict(error.cause, limits)
    return None


def _held_back(python: Path, folder: Path, installed: Installed) -> Iterator[str]:
    stack = [name for name in STACK if name in installed and not installed[name].read_text("direct_url.json")]
    (names := folder / "stack.txt").write_text("\n".join(stack))
    _uv("pip", "compile", "--no-deps", "--python", str(python), "--output-file", str(folder / "newest.txt"), str(names))
    for name, newest in re.findall(r"^([\w.-]+)==(\S+)", (folder / "newest.txt").read_text("utf-8"), re.MULTILINE):
        if Version(installed[name].version) < Version(newest):
            limits = [
                f"{owner} {package.version} requires {requirement}"
                for owner, package in sorted(installed.items())
                for requirement in _requirements(package)
                if canonicalize_name(requirement.name) == name and newest not in requirement.specifier
            ]
            why = "; ".join(limits) or _why_not(python, folder, f"{name}=={newest}", installed)
            yield f"{name} went to {installed[name].version}, though {newest} exists: {why}"


def _why_not(python: Path, folder: Path, wanted: str, installed: Installed) -> str:
    """uv's explanation of why that release cannot join the rest of the stack as it now is."""
    others = [
        f"{name}=={installed[name].version}" for name in STACK if name in installed and name != Requirement(wanted).name
    ]
    limits = ["--constraint", (folder / "constraints.txt").as_uri()]
    try:
        _uv("pip", "install", "--dry-run", "--python", str(python), *limits, "--", wanted, *others)
    except InputError as error:
        return " ".join(error.cause.rpartition("dependencies:")[2].replace("╰─▶", "").split())
    return f"the resolver preferred it. Try --with '{wanted}'"


def _requirements(package: Distribution) -> Iterator[Requirement]:
    for text in package.requires or ():
        with suppress(InvalidRequirement):
            requirement = Requirement(text)
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                yield requirement


def _with_dependencies(names: Iterable[str], installed: Installed) -> set[str]:
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found and name in installed:
            found.add(name)
            waiting += [canonicalize_name(each.name) for each in _requirements(installed[name])]
    return found


def _limits(package: Distribution, installed: Installed) -> Iterator[str]:
    """The versions that a package asks for. A bound that is already broken here is not the change's doing."""
    for requirement in _requirements(package):
        name, bounds = canonicalize_name(requirement.name), requirement.specifier
        if bounds and name in installed and bounds.contains(installed[name].version, prereleases=True):
            yield f"{name}{bounds}"


def _conflict(explanation: str, limits: Mapping[str, list[str]]) -> Conflict:
    """uv says "you require" of every constraint, so we add whose each one is."""
    words = set(re.findall(r"[\w.-]+", explanation))
    whose = [line for limit, lines in limits.items() if Requirement(limit).name in words for line in lines]
    return Conflict("\n".join([explanation[explanation.index("No solution found") :], *sorted(whose)]))


def _uv(*arguments: str) -> None:
    run_uv(*arguments, purpose="build the second environment")
