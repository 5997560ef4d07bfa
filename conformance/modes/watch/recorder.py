"""Writes watched exchanges to cassettes as they go by, for `conformance audit`."""

import os
import tempfile
from pathlib import Path

from conformance.judging.seen_exchange import SeenExchange
from conformance.providers import InputError
from conformance.recordings import Cassette, RecordedTurn
from conformance.recordings.cassettes import CASSETTE_HEAD, interactions_text

NEW_FILE_AFTER_BYTES = 16 * 2**20
"""Well within what `audit` reads, even with one large exchange on top."""


class Recorder:
    """Exchanges share a file, because a request is judged against the replies before it. No old file is touched."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._path: Path | None = None
        self._files = 0
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}. Give another --record", folder) from None

    def add(self, seen: SeenExchange) -> None:
        """Its keys have to be blanked already. After an `OSError`, the file is as it was."""
        turns = (RecordedTurn(1, seen.prompt.streamed, seen.exchange),)
        text = interactions_text(
            Cassette(seen.provider.name, seen.model, self._name, "", {}, turns, seen.protocol.name)
        )
        text = text.removesuffix(b"...\n")  # YAML's mark for the end of a document
        if self._path is None or not self._path.exists() or self._path.stat().st_size > NEW_FILE_AFTER_BYTES:
            self._path = self._new_file()
        size = self._path.stat().st_size
        try:
            with self._path.open("ab") as file:
                file.write(text if size else CASSETTE_HEAD + text)
        except OSError:
            os.truncate(self._path, size)
            raise

    def _new_file(self) -> Path:
        while True:
            self._files += 1
            path = self._folder / f"{self._name}-{self._files:04}.yaml"
            try:
                path.touch(0o600, exist_ok=False)  # it holds the user's prompts
            except FileExistsError:
                continue
            return path
