"""Finds recordings, and reads one in whatever form it has. The content decides the form, never the file's name."""

import os
from dataclasses import dataclass
from pathlib import Path

from conformance.core.http import Exchange
from conformance.core.redaction import Redactor
from conformance.providers.files import InputError
from conformance.recordings.batches import read_batch
from conformance.recordings.captures import read_capture
from conformance.recordings.interactions import read_interactions
from conformance.recordings.unpacking import check_frames, read_file

# People save a response under any name, so we list what cannot be one. Code and prose may quote a stream.
_OTHER_SUFFIXES = {".md", ".rst", ".html", ".py", ".pyc", ".ipynb", ".js", ".ts", ".go", ".rs", ".rb", ".sh", ".toml"}
_OTHER_FOLDERS = {"__pycache__", "node_modules"}


@dataclass(frozen=True)
class Recording:
    exchanges: tuple[tuple[int, Exchange], ...]
    """Those with a model, in the order of their conversations, each with its index in the file, counted from 0."""
    other: int = 0
    """How many exchanges were other traffic."""
    bodiless: int = 0
    """How many were kept without their response's body."""
    passed_over: tuple[str, ...] = ()
    """What else the file holds, in words."""


def read_recording(path: Path) -> Recording:
    """Raises `NotARecording` for a file that is plainly something else, and `InputError` for a damaged one."""
    data = read_file(path)
    interactions = read_interactions(data, path)
    if interactions is None and (interactions := read_batch(data, path)) is None:
        notes: list[str] = []
        captured = read_capture(data, path, notes)
        for each in captured:
            check_frames(each.response.body, path)
        return Recording(tuple(enumerate(Redactor().exchange(each) for each in captured)), passed_over=tuple(notes))
    exchanges = tuple((each.index, each.exchange) for each in interactions if each.exchange)
    bodiless = sum(each.bodiless for each in interactions)
    return Recording(exchanges, len(interactions) - len(exchanges) - bodiless, bodiless)


def recordings_in(folder: Path) -> list[Path]:
    """The files under `folder` that may be recordings, sorted. Hidden files and folders are left out."""
    found = []
    for parent, folders, names in os.walk(folder, onerror=_unreadable):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _OTHER_FOLDERS]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(path for path in found if path.suffix.lower() not in _OTHER_SUFFIXES and path.is_file())


def _unreadable(error: OSError) -> None:
    raise InputError(f"cannot be read: {error.strerror}", error.filename)
