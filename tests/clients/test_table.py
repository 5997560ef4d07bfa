"""What the client table says, given made-up cases."""

import re

import pytest

from conformance.drivers.registry import driver_for
from conformance.providers import load_provider
from conformance.results.schema import Case, Finding, ResponseRecord, TurnRecord
from conformance.suite import scenario_files
from scripts.clients.answers import Cell, Survival, Trial
from scripts.clients.client_table import OURS, ClientTable, client_markdown, client_page
from scripts.clients.measure import Row
from scripts.clients.setups import Client, Use, read_setups, selector

USES = (
    Use(name="chat", essential="hello", scenarios=()),
    Use(name="tool calls", essential="loop", scenarios=()),
    Use(name="structured output", scenarios=("schema",), ignored=("request.history",)),
    Use(name="edited history", scenarios=("edit",), everyday=False),
)


def case(scenario, rule=None, harm="loses", level="must", status=200, when="ordinary", **more):
    finding = rule and Finding(
        rule=rule, level=level, blame="adapter", turn=1, summary=f"<i>{rule}</i> broke.", harm=harm, when=when
    )
    verdict = "pass" if not rule else "fail" if level == "must" else "warn"
    turn = TurnRecord(number=1, streamed=False, response=ResponseRecord(status=status, streamed=False))
    fields = {"provider": "p", "model": "m-1", "adapter": "a", "via": "invoke", "verdict": verdict} | more
    findings = [finding] if finding else []
    id = f"{scenario}/{fields['via']}"
    return Case(id=id, scenario=scenario, source="simulated", findings=findings, turns=[turn], **fields)


def trial(*cases):
    """The other scenarios pass."""
    given = {each.scenario for each in cases}
    return Trial.of([*cases, *(case(each) for each in ("hello", "loop", "schema", "edit") if each not in given)], USES)


REFUSED = case("loop", "request.echo", "breaks", status=400)


@pytest.mark.parametrize(
    ("odd", "state", "headline"),
    [
        (case("hello"), "works", "Works"),
        (case("hello", "message.text", "cosmetic"), "works", "Works"),
        (case("hello", "message.reasoning"), "caveat", "Works, but loses reasoning"),
        (REFUSED, "breaks", "Refused: tool calls"),
        (case("loop", "request.echo", "breaks", "should", 400), "breaks", "Reportedly refused: tool calls"),
        (case("schema", "request.history"), "works", "Works"),
        (case("schema", "request.history", "breaks", status=400), "breaks", "Refused: structured output"),
        (case("hello", "message.raised", "breaks"), "breaks", "Breaks: chat"),
        (case("loop", "message.tool-arguments", "acts"), "acts", "Wrong tool call: tool calls"),
        (case("loop", "request.tools"), "caveat", "Works, but changes tools' schemas"),
        (case("loop", "message.raised", "breaks", via="stream"), "breaks", "Breaks: tool calls (streamed)"),
        (case("edit", "request.lacks"), "works", "Works"),
        (case("edit", "request.pairs", "breaks", status=400), "caveat", "Works, but is refused on edited history"),
        (case("edit", "message.error-swallowed", status=500, when="known fault"), "works", "Works"),
        (case("loop", verdict="skip"), "untested", "Not tested"),
        (case("edit", verdict="error"), "untested", "Not tested"),
        (case("hello", "request.endpoint", "breaks", status=404), "untested", "Not tested"),
    ],
)
def test_what_a_cell_says(odd, state, headline):
    cell = Cell.of("Chat", trial(odd))
    assert (cell.state, cell.headline) == (state, headline)


def test_a_setting_is_named_only_if_its_own_run_works_and_does_better():
    useless, untested = ("useless", trial(REFUSED)), ("untested", trial(case("loop", verdict="skip")))
    lossy, sound = ("lossy", trial(case("hello", "message.reasoning"))), ("sound", trial())

    assert Cell.of("Chat", trial(REFUSED), [useless, untested]).headline == "Refused: tool calls"
    assert Cell.of("Chat", trial(REFUSED), [lossy]).headline == "Works with `lossy`, but loses reasoning"
    best = Cell.of("Chat", trial(REFUSED), [lossy, sound])
    assert (best.headline, best.without_setting) == ("Works with `sound`", "Without it, refused: tool calls")
    assert Cell.of("Chat", trial(), [sound]).headline == "Works"


def test_a_planted_fault_counts_once_under_its_worst_harm():
    survival = Survival.of(
        [
            case("both", "message.text"),
            case("both", "message.raised", "breaks", via="stream"),
            case("one-path"),
            case("one-path", "message.text", via="stream"),
            case("trimmed", "message.text", "cosmetic"),
            case("skipped", verdict="skip"),
            case("hung"),
            case("hung", verdict="error", via="stream"),
        ]
    )
    assert (survival.survived, survival.harms, survival.not_tested) == (1, {"breaks": 1, "loses": 1}, 2)


def table():
    def row(name, cell, faults, ours=False):
        client = Client(name=name, ours=ours, planted={}, setups=())
        return Row(client, {"deepseek": cell}, {"chat": Survival.of([case("sound"), *faults])})

    mended = Cell.of("Chat", trial(REFUSED), [("echo=True", trial())])
    rows = [
        row("Ours", Cell.of("Chat", trial()), [], ours=True),
        row("Frail", mended, [case(each, "message.text") for each in "ab"]),
        row("Sturdy", Cell.of("Chat", trial(case("schema", verdict="skip", reason="no parser"))), [REFUSED]),
    ]
    return ClientTable("2026-01-01", read_setups(), rows, {"client": "1.0"})


def test_both_forms_rank_the_clients_and_say_what_was_not_tested_and_whose_scenarios_these_are():
    for text in (client_markdown(table(), "clients.html"), client_page(table())):
        assert re.findall("Ours|Frail|Sturdy", text.rpartition("Planted faults")[2])[:3] == ["Sturdy", "Frail", "Ours"]
        for phrase in (OURS, "deepseek-v4-pro", "echo=True", "Without it, refused", "no parser", "1 of 3"):
            assert phrase in text
        assert not re.search(r"(?<!\\)<i>", text)


def test_each_link_of_the_page_leads_somewhere_and_a_problem_has_its_command():
    page = client_page(table())
    assert set() < set(re.findall(r'href="#(.*?)"', page)) <= set(re.findall(r' id="(.*?)"', page))
    assert "conformance run --adapter a --protocol chat --provider p --model m-1 --scenario loop --via invoke" in page


def test_the_set_ups_name_only_what_exists():
    setups = read_setups()
    for scenario in (each for use in setups.uses for each in use.all_scenarios):
        assert scenario in scenario_files() or selector(scenario) != scenario
    for client in setups.clients:
        columns = [(key, setup) for setup in client.setups for key in setup.providers]
        assert len(columns) == len(dict(columns))
        for key, setup in columns:
            column = setups.providers[key]
            served = load_provider(column.provider or key).protocol_names
            protocol = setup.protocol or column.protocol or served[0]
            assert protocol in served
            assert protocol in driver_for(setup.adapter).protocols(setup.adapter)
