"""Our own cassettes: vcrpy's format, with how each response arrived and where it came from."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from http.client import responses as reason_phrases
from pathlib import Path
from typing import Any

import yaml

from conformance.core.credentials import public_url
from conformance.core.http import Exchange, Request
from conformance.core.redaction import Redactor
from conformance.providers.files import InputError, replacing
from conformance.recordings.interactions import NOTES_KEY, Notes, read_interactions
from conformance.recordings.reader import recordings_in
from conformance.recordings.shapes import NotARecording
from conformance.recordings.unpacking import read_file
from conformance.results.schema import with_protocol

CASSETTE_HEAD = b"version: 1\ninteractions:\n"
_KEPT_HEADERS = ("accept", "content-type", "retry-after", "retry-after-ms", "x-amzn-errortype")
# Lower case, since some file systems take `Qwen` and `qwen` for one name. Windows reserves the names in front.
_SAFE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z0-9][a-z0-9._-]{0,79}(?<!\.)")


@dataclass(frozen=True)
class RecordedTurn:
    """One form of one turn."""

    turn: int
    streamed: bool
    exchange: Exchange
    probe: str | None = None
    """The name of an extra request about this turn, such as one that tries another echo field."""


@dataclass(frozen=True)
class Cassette:
    provider: str
    model: str
    scenario: str
    fingerprint: str
    """Of the scenario's prompts and tools when it was recorded."""
    about: dict[str, str]
    turns: tuple[RecordedTurn, ...]
    protocol: str = "chat"


def cassette_path(root: Path, provider: str, model: str, scenario: str, protocol: str = "chat") -> Path:
    return root / _file_name(provider) / _file_name(model) / f"{with_protocol(_file_name(scenario), protocol)}.yaml"


def cassettes_in(root: Path) -> list[Path]:
    return [path for path in recordings_in(root) if path.suffix.lower() in (".yaml", ".yml")]


def write_cassette(cassette: Cassette, root: Path, secrets: Iterable[str] = ()) -> Path:
    """Writes it whole or not at all, in place of any earlier one. Times are kept to a tenth of a millisecond."""
    if not cassette.turns:
        raise ValueError("a cassette needs at least one exchange")
    redactor = Redactor().including(secrets)
    document = {
        "interactions": [_interaction(cassette, recorded_turn, redactor) for recorded_turn in cassette.turns],
        "version": 1,
    }
    path = cassette_path(root, cassette.provider, cassette.model, cassette.scenario, cassette.protocol)
    with replacing(path) as draft:
        draft.write_bytes(yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120).encode())
    return path


def interactions_text(cassette: Cassette) -> bytes:
    """Its exchanges as items of a cassette's `interactions`, to append to a file that begins with `CASSETTE_HEAD`."""
    items = [_interaction(cassette, recorded_turn, Redactor()) for recorded_turn in cassette.turns]
    return yaml.dump(items, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120).encode()


def read_cassette(path: Path) -> Cassette:
    """Raises `NotARecording` for a file that `write_cassette` did not write, and `InputError` for a damaged one."""
    interactions = read_interactions(read_file(path), path) or []
    ours = [(each.notes, each.exchange) for each in interactions if each.notes and each.exchange]
    if not ours:
        cause = "is not a cassette from `conformance live --record`. `conformance audit` reads other recordings"
        raise NotARecording(cause, path)
    if len({(notes.provider, notes.model, notes.scenario, notes.fingerprint) for notes, _ in ours}) > 1:
        raise InputError("mixes exchanges from different recordings. Record it again", path)
    first = ours[0][0]
    recorded_turns = tuple(RecordedTurn(notes.turn, notes.streamed, exchange, notes.probe) for notes, exchange in ours)
    return Cassette(
        first.provider, first.model, first.scenario, first.fingerprint, first.about, recorded_turns, first.protocol
    )


def _file_name(name: str) -> str:
    """A name that had to change gets `+` and a digest. No safe name holds a `+`, so no two names share a file."""
    if _SAFE_NAME.fullmatch(name):
        return name
    readable = re.sub(r"[^a-z0-9_-]+", "-", name.lower()).strip("-")[-60:]
    return f"{readable}+{hashlib.sha256(name.encode(errors='surrogatepass')).hexdigest()[:8]}"


def _interaction(cassette: Cassette, recorded_turn: RecordedTurn, redactor: Redactor) -> dict[str, Any]:
    exchange = redactor.exchange(recorded_turn.exchange)
    request, response = exchange.request or Request(b""), exchange.response
    return {
        "request": {
            "method": request.method,
            "uri": request.url,
            "headers": _headers(request.headers),
            "body": _body(request.body),
        },
        "response": {
            "status": {"code": response.status, "message": reason_phrases.get(response.status, "")},
            "headers": _headers(response.headers),
            "body": {"string": _body(response.body)},
            NOTES_KEY: _notes(cassette, recorded_turn, redactor).model_dump(exclude_defaults=True),
        },
    }


def _notes(cassette: Cassette, recorded_turn: RecordedTurn, redactor: Redactor) -> Notes:
    response = recorded_turn.exchange.response
    about = {name: public_url(value) if name == "url" else value for name, value in cassette.about.items()}
    return Notes(
        format=1,
        provider=cassette.provider,
        protocol=cassette.protocol,
        model=cassette.model,
        scenario=cassette.scenario,
        fingerprint=cassette.fingerprint,
        about={name: redactor.text(value) for name, value in about.items()},
        turn=recorded_turn.turn,
        streamed=recorded_turn.streamed,
        probe=recorded_turn.probe,
        ending=response.ending,
        framed=response.framed,
        chunks=[len(chunk) for chunk in response.chunks],
        times=[round(seconds, 4) for seconds in response.times],
    )


def _headers(headers: Mapping[str, str]) -> dict[str, list[str]]:
    return {name.lower(): [value] for name, value in headers.items() if name.lower() in _KEPT_HEADERS}


class _Body(str):
    """Text to write as a block, so that each frame is a line of the file."""


def _body(data: bytes) -> _Body | bytes:
    try:
        return _Body(data.decode())
    except UnicodeDecodeError:
        return data


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def body(self, text: _Body) -> yaml.Node:
        # In a block, YAML would read these three as line breaks.
        style = '"' if re.search("[\x85\u2028\u2029]", text) else "|"
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)

    def sequence(self, items: list[Any]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, not any(isinstance(i, dict) for i in items))


_Dumper.add_representer(_Body, _Dumper.body)
_Dumper.add_representer(list, _Dumper.sequence)
