"""Adds the harness's own `adapters` and `providers` folders to a build, so that there is one copy of the source."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "conformance_adapter"
FOLDERS = ("adapters", "providers")


class SharedSources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / PACKAGE / FOLDERS[0]).is_dir():  # an unpacked sdist has them already
            return
        source = root.parent.parent / "conformance"
        if not source.is_dir():
            raise FileNotFoundError(f"{source} is missing: build this package inside a whole checkout")
        for folder in FOLDERS:
            for path in (source / folder).rglob("*"):
                name = path.relative_to(source).as_posix()
                if path.suffix in (".py", ".yaml"):
                    build_data["force_include"][str(path)] = f"{PACKAGE}/{name}"
