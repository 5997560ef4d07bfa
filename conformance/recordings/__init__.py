"""Reads the recordings that users hold, and writes and reads our own cassettes."""

from conformance.recordings.cassettes import (
    Cassette,
    RecordedTurn,
    cassette_path,
    cassettes_in,
    read_cassette,
    write_cassette,
)
from conformance.recordings.reader import Recording, read_recording, recordings_in
from conformance.recordings.shapes import NotARecording

__all__ = [
    "Cassette",
    "NotARecording",
    "RecordedTurn",
    "Recording",
    "cassette_path",
    "cassettes_in",
    "read_cassette",
    "read_recording",
    "recordings_in",
    "write_cassette",
]
