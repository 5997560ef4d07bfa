"""Clients against capabilities, for each protocol: as Markdown and as one HTML page, both with the evidence in them."""

import json
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from conformance.protocols.registry import PROTOCOLS
from conformance.reporting import words
from conformance.reporting.markdown import cell, table
from conformance.reporting.text import clean, md_code, md_prose, shorten
from conformance.results.causes import Cause, find_causes
from conformance.results.matrix import State, rows, score, worst
from conformance.results.schema import CAPABILITIES, Capability, Case, Results

_PROTOCOLS = {name: protocol.title for name, protocol in PROTOCOLS.items()}
_STATES: dict[State, str] = {"fail": "FAIL", "untested": "not tested"}
_FRAMES_SHOWN = 6
_ABOUT = (
    "Each client ran against a simulated provider, streamed and not. That tests the client, and says nothing about any "
    "real provider. Many scenarios plant a quirk or a fault that some provider has been reported to send, so a failure "
    "does not mean that the client fails with its own vendor. Each client had its default settings, and a model whose "
    "name it does not know. A cell gives the worst verdict, and how many of the cases that tested the capability had "
    "no failure. What a client has no place for is not tested."
)


@dataclass(frozen=True)
class Cell:
    state: State
    share: str
    causes: list[Cause]

    @property
    def verdict(self) -> str:
        return _STATES.get(self.state, self.state)


@dataclass(frozen=True)
class ClientRow:
    """One client in one protocol."""

    client: str
    protocol: str
    version: str
    cells: dict[Capability, Cell]
    tally: str

    @property
    def title(self) -> str:
        return f"{self.client} in {_PROTOCOLS[self.protocol]}"

    @property
    def anchor(self) -> str:
        """The one that GitHub gives a heading with the title."""
        return "".join(each for each in self.title.lower().replace(" ", "-") if each.isalnum() or each in "-_")


@dataclass(frozen=True)
class ClientTable:
    date: str
    complete: bool
    protocols: dict[str, list[ClientRow]]
    """By the protocol's title."""


def client_table(results: Results, versions: Mapping[str, str]) -> ClientTable:
    """`versions` has a line for each client to show, in order. Only simulated cases count."""
    protocols: dict[str, list[ClientRow]] = {}
    simulated = [case for case in results.cases if case.source == "simulated"]
    for protocol, title in _PROTOCOLS.items():
        for client, version in versions.items():
            if cases := [case for case in simulated if (case.adapter, case.protocol) == (client, protocol)]:
                protocols.setdefault(title, []).append(_row(cases, version, results))
    return ClientTable((results.started or "an unknown date").partition("T")[0], results.complete, protocols)


def _row(cases: list[Case], version: str, results: Results) -> ClientRow:
    (row,), causes = rows(cases, results.rules), find_causes(cases)
    cells = {
        capability: _cell(states, [cause for cause in causes if results.rules[cause.rule].capability == capability])
        for capability, states in row.evidence.items()
    }
    return ClientRow(str(row.adapter), cases[0].protocol, version, cells, words.tally(row.counts))


def _cell(states: Mapping[Any, int], causes: list[Cause]) -> Cell:
    return Cell(worst(states), score(states) if states else "", causes)


def run_command(case: Case) -> str:
    """Runs the one case again. It needs no results file."""
    names = {"adapter": case.adapter, "protocol": case.protocol, "provider": case.provider, "scenario": case.scenario}
    options = (word for name, value in (names | {"via": case.via}).items() for word in (f"--{name}", str(value)))
    return shlex.join(["conformance", "run", *options])


def traffic(cause: Cause) -> tuple[str, str]:
    """A caption, and the part of the example's traffic that shows the fault."""
    case, finding = cause.example
    turn = next((turn for turn in case.turns if turn.number == finding.turn), None)
    if turn and turn.request and finding.rule.startswith("request."):
        return "The request", shorten(json.dumps(turn.request.body, ensure_ascii=False), 1200)
    if not (turn and turn.response):
        return "", ""
    if not (frames := turn.response.frames):
        return f"The response, with status {turn.response.status}", shorten(turn.response.body, 800)
    start = max(0, min(finding.frame or len(frames), len(frames)) - _FRAMES_SHOWN + 1)
    shown = frames[start : start + _FRAMES_SHOWN]
    caption = f"Frames {start + 1} to {start + len(shown)} of {len(frames) + turn.response.frames_left_out}"
    return caption, "\n".join(shorten(frame.text, 320) for frame in shown)


def client_markdown(clients: ClientTable, page: str) -> str:
    """`page` is where the HTML form is, from the Markdown file."""
    blocks = ["## Clients", f"Tested on {clients.date}. {_ABOUT} [The HTML page]({page}) also shows the traffic."]
    blocks += [] if clients.complete else ["**Incomplete**: the run was stopped early."]
    for title, own in clients.protocols.items():
        lines = [(cell(row.client), md_prose(row.version, True), *_markdown_cells(row), row.tally) for row in own]
        blocks += [f"### {title}", table(("Client", "Version", *CAPABILITIES, "cases"), lines, len(lines))]
    for row in (row for own in clients.protocols.values() for row in own):
        if lines := list(_markdown_causes(row)):
            head = ("Capability", "What happens", "Cases", "Example", "Reproduce")
            blocks += [f"### {md_prose(row.title)}", table(head, lines, len(lines))]
    return "\n\n".join(blocks) + "\n"


def _markdown_cells(row: ClientRow) -> Iterator[str]:
    for each in row.cells.values():
        text = f"{f'**{each.verdict}**' if each.state == 'fail' else each.verdict} {each.share}".strip()
        yield f"[{text}](#{row.anchor})" if each.causes else text


def _markdown_causes(row: ClientRow) -> Iterator[tuple[str, ...]]:
    for capability, each in row.cells.items():
        for cause in each.causes:
            case, finding = cause.example
            example = "; ".join(f"{label} {cell(shorten(value, 100))}" for label, value in words.sides(finding))
            happens = f"{cause.verdict} {md_code(cause.rule)}: {md_prose(cause.summary, True)}"
            yield capability, happens, str(len(cause.cases)), example, cell(run_command(case))


def client_page(clients: ClientTable) -> str:
    """One file that has no script and loads nothing."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        finalize=lambda value: "\n".join(map(clean, value.split("\n"))) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = {"run_command": run_command, "sides": words.sides, "shorten": shorten, "traffic": traffic}
    return templates.get_template("template.html").render(
        clients=clients, about=_ABOUT, capabilities=CAPABILITIES, **helpers
    )
