"""The client table as Markdown, and as one HTML page that also has the traffic."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from conformance.protocols.registry import PROTOCOLS
from conformance.reporting import words
from conformance.reporting.markdown import cell, document, table
from conformance.reporting.text import clean, md_code, md_prose, shorten, slug, split_code
from conformance.results.causes import Cause
from conformance.results.schema import Case, Harm

from .answers import Cell, Problem, Survival, Trial
from .measure import Row
from .setups import Column, Setups, selector

TITLE = "Does this client work with this provider?"
ABOUT = (
    "Each client is set up as its own guide says for that provider, under a real model's name. The providers are "
    "simulated, from what each is documented, recorded or reported to send and to refuse. No real provider was called."
)
OURS = "Our own adapters were written against these scenarios, so their results are no independent evidence."
PLANTED = (
    "Here an unknown endpoint sends replies that break the protocol or stretch it, as some server has been reported "
    "to do. A failure does not mean that the client fails with any provider above. A client survives a fault if "
    "nothing worse than cosmetic happens, streamed or not. Each other fault counts once, under its worst harm."
)
HARM_TITLES: dict[Harm, str] = {"breaks": "Crashes", "acts": "Wrong call", "loses": "Loses content", "costs": "Costs"}
_MARKS = {"works": "✅", "caveat": "⚠️", "setting": "🔧", "acts": "❌", "breaks": "❌", "untested": "❔"}
_FRAMES_SHOWN = 6


@dataclass(frozen=True)
class ClientTable:
    date: str
    setups: Setups
    rows: Sequence[Row]
    versions: Mapping[str, str]
    """By package."""

    @property
    def columns(self) -> dict[str, Column]:
        return {key: each for key, each in self.setups.providers.items() if self.under(key)}

    def under(self, column: str) -> list[tuple[Row, Cell]]:
        return [(row, row.cells[column]) for row in self.rows if column in row.cells]

    @property
    def rankings(self) -> dict[str, list[tuple[Row, Survival]]]:
        """By the protocol's title, the best first. Ours come last, since they cannot be compared."""
        rankings = {}
        for name, protocol in PROTOCOLS.items():
            if own := [(row, row.planted[name]) for row in self.rows if name in row.planted]:
                rankings[protocol.title] = sorted(own, key=lambda each: (each[0].client.ours, -each[1].share))
        return rankings

    @property
    def method(self) -> list[str]:
        everyday, rarer = (", ".join(u.name for u in self.setups.uses if u.everyday == kind) for kind in (True, False))
        return [
            f"Everyday uses decide a cell: {everyday}. They ran streamed and not, where a scenario allows both.",
            f"Rarer uses ran streamed: {rarer}. Their problems are listed with each client. A cell names one only if "
            "the request is refused or the client crashes.",
            "A setting is named only if it was run and did better. Cosmetic findings are left out. What a provider is "
            "only reported to refuse counts as refused.",
            "`scripts/clients/setups.yaml` has the set-ups and the scenarios, which are those that tell most about a "
            "client and a provider together. `conformance run` has more, such as images, files and cache marks.",
            "Every client was given a local URL. For Gemini, most guides advise its own API over the compatible one.",
            "Versions: " + ", ".join(f"`{package} {version}`" for package, version in self.versions.items()) + ".",
        ]


def run_command(case: Case) -> str:
    """Runs the one case again. It needs no results file."""
    model = {} if case.model == "simulated" else {"model": case.model}
    names = {"adapter": case.adapter, "protocol": case.protocol, "provider": case.provider, **model}
    names |= {"scenario": selector(case.scenario), "via": case.via}
    return shlex.join(["conformance", "run", *(word for name in names for word in (f"--{name}", str(names[name])))])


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


def label(problem: Problem) -> str:
    return "refused" if problem.refused else problem.harm


def trials(answer: Cell) -> list[tuple[str | None, Trial]]:
    """Each with a caption, if there are two."""
    if not answer.with_setting:
        return [(None, answer.as_guided)]
    return [("Without the setting", answer.as_guided), ("With the setting", answer.with_setting)]


def gaps(trial: Trial) -> list[str]:
    return [trial.obstacle] if trial.obstacle else [f"Not tested: {use.name} ({why})." for use, why in trial.not_tested]


def client_markdown(clients: ClientTable, page: str) -> str:
    """`page` is where the HTML form is, from the Markdown file."""
    blocks = [f"# {TITLE}", f"Tested on {clients.date}. {ABOUT} {OURS}"]
    blocks += [
        f"[The HTML page]({page}) has all this in one grid, with each problem's traffic and a command to show it."
    ]
    for key, column in clients.columns.items():
        lines = [
            (md_prose(row.client.name, True), cell(answer.code), _markdown_answer(answer), _markdown_problems(answer))
            for row, answer in clients.under(key)
        ]
        head = ("Client", "Set up with", "Does it work?", "What goes wrong")
        blocks += [f"## {md_prose(column.title)}", f"As {md_code(column.model)}.", table(head, lines, len(lines))]
    blocks += ["## Planted faults", PLANTED] if clients.rankings else []
    for title, ranking in clients.rankings.items():
        head = ("Client", "Survived", *HARM_TITLES.values(), "Not tested")
        blocks += [f"### {title}", table(head, [tuple(_markdown_figures(*each)) for each in ranking])]
    return document([*blocks, "## Method", "\n".join(f"- {line}" for line in clients.method)])


def _markdown_answer(answer: Cell) -> str:
    lines = (md_prose(line, True) for line in (answer.headline, answer.without_setting) if line)
    return f"{_MARKS[answer.state]} {'<br>'.join(lines)}"


def _markdown_problems(answer: Cell) -> str:
    lines = []
    for caption, trial in trials(answer):
        own = [f"{each.cause.summary} ({label(each)}; {each.where})" for each in trial.problems] + gaps(trial)
        lines += [f"**{caption}**"] * bool(caption and own) + [md_prose(line, True) for line in own]
    return "<br>".join(lines)


def _markdown_figures(row: Row, survival: Survival) -> Iterator[str]:
    yield md_prose(row.client.name, True) + " (not ranked)" * row.client.ours
    yield f"**{survival.share:.0%}**, {survival.survived} of {survival.tested}"
    yield from (str(survival.harms.get(harm, 0)) for harm in HARM_TITLES)
    yield str(survival.not_tested)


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
    helpers = (gaps, label, run_command, shorten, slug, split_code, traffic, trials, words.sides)
    texts = {"title": TITLE, "about": ABOUT, "ours": OURS, "planted": PLANTED, "harm_titles": HARM_TITLES}
    return templates.get_template("template.html").render(
        clients=clients, **texts, **{helper.__name__: helper for helper in helpers}
    )
