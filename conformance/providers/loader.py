"""Finds a provider by name, by path or by the URL that it answers at."""

import os
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from .files import InputError, line_of, read_yaml, unknown, validate
from .schema import BUILT_IN, Provider

GENERIC = "generic"


@cache
def provider_names() -> tuple[str, ...]:
    """Every built-in provider and variant."""
    return tuple(sorted(path.stem for path in BUILT_IN.glob("*.yaml")))


def load_provider(name: str | os.PathLike[str]) -> Provider:
    """The built-in provider of that name, or the one in that file."""
    if isinstance(name, str) and name in provider_names():
        return _built_in(name)
    path = Path(name).expanduser()
    if path.suffix.lower() not in (".yaml", ".yml") and not path.is_file():
        raise InputError(unknown("provider", str(name), provider_names()))
    return _read(path, ())


@lru_cache(maxsize=64)  # `watch` and `audit` ask for every exchange, and it builds every provider in every protocol
def provider_for_url(url: str) -> Provider | None:
    """The built-in provider that answers at `url`. Anything may listen on loopback, so that needs a `hosts` entry."""
    parts = urlsplit(url)
    matches = []
    for provider in map(_built_in, provider_names()):
        for endpoint in (provider.in_protocol(name).endpoint for name in provider.protocol_names):
            own = urlsplit(endpoint.url or "")
            hosts = [*endpoint.hosts, *([own.netloc] if own.scheme == "https" else [])]
            if any(_is_at(parts, *host.split("/", 1)) for host in hosts):
                shared_path = len(own.path) if parts.path.startswith(own.path) else -1
                matches.append((shared_path, -len(provider.lineage), provider))
    return max(matches, key=lambda match: match[:2])[2] if matches else None


def _is_at(url: SplitResult, host: str, path: str = "*") -> bool:
    return fnmatchcase(url.netloc.lower().removesuffix(":443"), host) and fnmatchcase(url.path.lstrip("/"), path)


@cache
def _built_in(name: str) -> Provider:
    provider = _read(BUILT_IN / f"{name}.yaml", ())
    provider._reference = name
    return provider


def _read(path: Path, children: tuple[Path, ...]) -> Provider:
    data = read_yaml(path)
    provider = validate({"name": path.stem, **data} if isinstance(data, dict) else data, Provider, path)
    if provider.extends:
        parent = _parent(provider.extends, path, (*children, path.resolve()))
        provider = provider.inheriting(parent)
    if not provider.protocol_names:
        raise InputError("serves_chat: without Chat, it needs `protocols`", path, line_of(path, "serves_chat"))
    provider._reference = str(path.resolve())
    return provider


def _parent(name: str, path: Path, children: tuple[Path, ...]) -> Provider:
    if name in provider_names():
        return _built_in(name)
    file = (path.parent / name).resolve()
    if not file.is_file():
        raise InputError(f"extends: {unknown('provider', name, provider_names())}", path, line_of(path, "extends"))
    if file in children:
        raise InputError(f"extends: {name} leads back to this file", path, line_of(path, "extends"))
    return _read(file, children)
