"""`conformance.simulate`: a simulated provider inside a team's own test."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from conformance.core.http import Request
from conformance.modes.serve import scripts
from conformance.modes.serve.scripted import ScriptedProvider
from conformance.providers import InputError, Provider, load_provider
from conformance.results.schema import Finding
from conformance.rules import catalogue
from conformance.tap import unblocking
from conformance.tap.server import HOST, Answer, Tap

Name = str | os.PathLike[str]


class SentRequest(dict[str, Any]):
    """A request's JSON body."""

    url: str
    headers: Mapping[str, str]
    status: int
    """Of the response that it got."""


class SimulatedProvider:
    """What `simulate` yields. It can still be read after the `with` block."""

    def __init__(self, scripted: ScriptedProvider) -> None:
        self.base_url = ""
        """As the official SDK of the protocol takes it."""
        self.requests: list[SentRequest] = []
        """Each request for a reply, in order, whether or not it was refused."""
        self.findings: list[Finding] = []
        """The rules that they broke. A finding's `turn` is its request's number, counted from 1."""
        self._scripted = scripted

    def check(self) -> None:
        """Raises `AssertionError` if a request broke a MUST."""
        __tracebackhide__ = True
        if broken := [each for each in self.findings if each.fails]:
            raise AssertionError("\n".join(map(_described, broken)))

    def _answer(self, request: Request) -> Answer:
        simulation = self._scripted.simulation
        if (protocol := simulation.protocol_of(request)) is None:
            return simulation.answer_other(request, ["simulated"])
        played = self._scripted.play(request, protocol)
        sent, evidence = SentRequest(request.json), played.evidence()
        sent.url, sent.headers, sent.status = request.url, request.headers, played.decoded.response.status
        self.requests.append(sent)
        for finding in evidence.findings:
            if finding.cause not in [each.cause for each in self.findings]:
                sides = {"actual": finding.actual and evidence.redactor.text(finding.actual)}
                self.findings.append(finding.model_copy(update={"blame": "app", **sides}))
        return played.answer


@contextmanager
def simulate(
    provider: Name,
    replies: Sequence[Mapping[str, Any]] | None,
    scenario: Name | None,
    cassette: Name | None,
    protocol: str | None,
) -> Iterator[SimulatedProvider]:
    dialect = load_provider(os.fspath(provider))
    scripted = ScriptedProvider(dialect, _script(dialect, replies, scenario, cassette), [protocol] if protocol else [])
    simulated = SimulatedProvider(scripted)
    with unblocking.reachable() as ports, closing(Tap(simulated._answer)) as tap:
        ports.add(tap.port)
        simulated.base_url = scripted.simulation.protocols[0].path.sdk_base_url(f"http://{HOST}:{tap.port}")
        yield simulated


def _script(
    provider: Provider, replies: Sequence[Mapping[str, Any]] | None, scenario: Name | None, cassette: Name | None
) -> scripts.Script:
    if sum(each is not None for each in (replies, scenario, cassette)) > 1:
        raise InputError("give only one of `replies`, `scenario` and `cassette`")
    if scenario is not None:
        return scripts.scenario_script(os.fspath(scenario), provider)
    if cassette is not None:
        return scripts.cassette_script(Path(cassette))
    return scripts.plain_script() if replies is None else scripts.written_script(replies)


def _described(finding: Finding) -> str:
    sides = [f"  {label}: {side}" for label, side in (("wanted", finding.expected), ("sent", finding.actual)) if side]
    remedy = f"  remedy: {finding.remedy or catalogue()[finding.rule].remedy}"
    return "\n".join([f"{finding.rule} (MUST), request {finding.turn}: {finding.summary}", *sides, remedy])
