"""Writes a fault as a Python script. All that a provider, scenario or user wrote goes in by `repr`."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from conformance.core.http import Response
from conformance.drivers.scripting import ScriptWriter, assigned, listed
from conformance.engine.case_runner import CaseRunner
from conformance.engine.gather import environment
from conformance.modes.repro.claim import Claim, claim_for
from conformance.modes.repro.fault import Fault
from conformance.modes.repro.server_source import SERVER, STANDARD_IMPORTS
from conformance.protocols.registry import content_type_of, frames_of
from conformance.providers import InputError, provider_names
from conformance.rules.descriptions import catalogue
from conformance.suite import Turn

_HEAD = '"""Reproduces one fault of an adapter, against a fake provider on loopback. It needs no key."""'
_SERVER_HEAD = (
    '"""A fake provider on loopback, whose replies bring out one fault of a client. It prints each request."""'
)
_MAX_PIECES = 200
_FEATURE = re.compile(r"  (?:# )?\[([a-z ]+)\]$")
_ENDINGS: dict[str, list[Any]] = {"complete": [], "cut": [None], "stall": [..., None], "hold": [...]}
_UNANSWERED = Response((b'{"error": {"message": "Only the request matters."}}',), 400)
_SENT = ("paths", "headers", "request")
_PLACES = {
    "paths": "[path for path, _, _ in requests]",
    "headers": "headers",
    "request": "request",
    "raised": "(error and type(error).__name__)",
    "error": "str(error)",
    "kept_waiting": "pause_over.is_set()",
}
_TESTS = {
    "equals": "actual == expected",
    "same length": "len(actual) == len(expected)",
    "contains": "repr(expected)[1:-1] in repr(actual)",
    "differs": "actual != wrong",
}


def writer_for(fault: Fault) -> ScriptWriter | None:
    job, conversation, provider = fault.job, fault.conversation, fault.job.setup.provider
    writer = conversation.factory.script_writer(
        str(job.adapter), conversation.settings, job.setup.scenario, job.call_path
    )
    has_file = provider.reference in provider_names() or provider._reference
    if writer and "provider" in conversation.factory.takes and not has_file:
        raise InputError(f"the adapter is given the file of the provider {provider.name!r}; name it with --provider")
    return writer


def script_for(runner: CaseRunner, fault: Fault, case_id: str) -> str:
    """With the client's calls and an assertion, if its driver can write them. Else the fake provider alone."""
    writer = writer_for(fault)
    if writer is None:
        return _server_script(fault, case_id)
    claim = claim_for(runner, fault)
    actual = _expression(claim, writer, fault.last.step.turn)
    story = "\n".join([writer.setup(), *_turns(fault, writer, claim, actual), *_assertion(fault, claim, actual)])
    watches = "deltas" in _names(actual)
    features = _features(fault, watches) | {"one reply", "deltas" if watches else "no deltas"}
    code = [_with_features(SERVER, features), story]
    helpers: dict[str, str] = {}
    while needed := (_names(*code, *helpers.values()) & writer.helpers.keys()) - helpers.keys():
        helpers |= {name: _with_features(writer.helpers[name], features) for name in needed}
    code[1:1] = [helpers[name] for name in writer.helpers if name in helpers]
    versions = {name: version for name, version in environment().packages.items() if name in writer.packages}
    about = f"# The case: {case_id!r}\n# Seen with: {versions!r}"
    own_imports = writer.imports(_names(*code))
    imports = "\n".join([*_standard_imports(*code, *own_imports), "", *own_imports])
    return "\n\n\n".join([f"{_HEAD}\n\n{about}\n\n{imports}", *code]) + "\n"


def _server_script(fault: Fault, case_id: str) -> str:
    finding, numbers = fault.finding, range(1, fault.finding.turn + 1)
    facts = {"The case": case_id, finding.rule: finding.summary, "Expected": finding.expected, "Got": finding.actual}
    about = "\n".join(f"# {label}: {text!r}" for label, text in facts.items() if text)
    replies = "".join(f"replies.append(({_reply(fault, number, True, '')}))\n" for number in numbers)
    wait = 'print(f"Point the client at {origin}/v1. Ctrl-C stops.", flush=True)\nthreading.Event().wait()'
    code = [_with_features(SERVER, _features(fault, True) | {"in turn"}), f"replies = []\n{replies}{wait}"]
    return "\n\n\n".join([f"{_SERVER_HEAD}\n\n{about}\n\n" + "\n".join(_standard_imports(*code)), *code]) + "\n"


def _expression(claim: Claim, writer: ScriptWriter, turn: Turn) -> str:
    """Reads the claim's place."""
    name, *keys = claim.place
    if name == "usage":
        name = f"usage.{keys.pop()}"
    if name == "kept_waiting" and turn.lockstep:
        name = "held_back"
    steps = [f"[{key!r}]" for key in keys]
    if keys and isinstance(keys[-1], str):
        steps[-1] = f".get({keys[-1]!r})"
    return {**_PLACES, **writer.places}[name] + "".join(steps)


def _turns(fault: Fault, writer: ScriptWriter, claim: Claim, actual: str) -> Iterator[str]:
    steps, watches = (
        [seen.step for seen in fault.conversation.judge.turns[: fault.finding.turn]],
        "deltas" in _names(actual),
    )
    for step in steps:
        yield f"\n# Turn {step.number}" if len(steps) > 1 else ""
        yield writer.add_messages(step)
        yield _reply(fault, step.number, watches, "reply = ")
        call = f"message = {writer.call(step.turn, watches)}"
        yield from _last_call(fault, claim, _names(actual), call) if step is steps[-1] else [call]


def _last_call(fault: Fault, claim: Claim, names: set[str], call: str) -> Iterator[str]:
    seen, on_request = fault.last, claim.place[0] in _SENT
    if fault.finding.turn > 1:
        yield from ["requests.clear()"] if on_request else ["deltas.clear()"] if "deltas" in names else []
    if "given" in names:
        yield "given = copy.deepcopy(messages)"
    if on_request or "error" in names or seen.got.raised:
        yield f"error = None\ntry:\n    {call}\nexcept Exception as raised:\n    error = raised"
    elif seen.expected and seen.expected.raises:
        yield f"try:\n    {call}\nexcept Exception:\n    sys.exit()  # on this reply, an exception is right too"
    else:
        yield call
    if names & {"headers", "request"}:
        yield "if not requests:\n    raise error\npath, headers, request = requests[-1]"


def _assertion(fault: Fault, claim: Claim, actual: str) -> Iterator[str]:
    rule = fault.finding.rule
    yield f"\nrule = {f'{rule}: {catalogue()[rule].title}'!r}"
    yield assigned("expected", claim.expected)
    if claim.test == "differs":
        yield assigned("wrong", list(claim.wrong) if isinstance(claim.wrong, tuple) else claim.wrong)
    yield f"actual = {actual}"
    shown = "{error or actual!r}" if "error" in _names(actual) or claim.place[0] == "paths" else "{actual!r}"
    yield f'assert {_TESTS[claim.test]}, f"{{rule}} Expected {{expected!r}}, got {shown}"'


def _features(fault: Fault, watches: bool) -> set[str]:
    """The optional lines of the fake provider that these replies need."""
    pieces = {piece for number in range(1, fault.finding.turn + 1) for piece in _pieces(fault, number, watches)}
    needs = {"pause": ... in pieces, "cut": None in pieces, "timed": watches or ... in pieces}
    return {name for name, needed in needs.items() if needed}


def _response(fault: Fault, number: int) -> Response:
    return fault.responses[number - 1] if number <= len(fault.responses) else _UNANSWERED


def _pieces(fault: Fault, number: int, watches: bool) -> list[Any]:
    """The body, with `...` for a silence and None for a broken connection."""
    response = _response(fault, number)
    chunks = list(filter(None, response.chunks))
    pauses = watches and fault.job.setup.scenario.turns[number - 1].lockstep and len(chunks) > 1
    if not pauses and (len(chunks) == 1 or len(chunks) > _MAX_PIECES):
        frames = [frame.raw for frame in frames_of(response.body)]
        chunks = frames if b"".join(frames) == response.body else chunks
    pieces: list[Any] = [chunk.decode(errors="surrogateescape") for chunk in chunks]
    if pauses:
        pieces.insert(-1, ...)
    return pieces + _ENDINGS[response.ending]


def _reply(fault: Fault, number: int, watches: bool, opening: str) -> str:
    response = _response(fault, number)
    kind = response.headers.get("content-type", content_type_of(response.body))
    pieces = ["..." if piece is ... else repr(piece) for piece in _pieces(fault, number, watches)]
    return listed(f"{opening}{response.status}, {' '.join(kind.split())!r}, [", pieces)


def _standard_imports(*sources: str) -> list[str]:
    names = _names(*sources)
    return list(dict.fromkeys(line for name, line in STANDARD_IMPORTS.items() if name in names))


def _names(*sources: str) -> set[str]:
    return {node.id for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}


def _with_features(source: str, features: set[str]) -> str:
    marked = ((line, _FEATURE.search(line)) for line in source.strip().splitlines())
    return "\n".join(line[: mark.start()] if mark else line for line, mark in marked if not mark or mark[1] in features)
