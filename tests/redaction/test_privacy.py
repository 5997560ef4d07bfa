"""Private results keep no text or number of the user's or the model's, wherever it stands."""

import json
import random
import re

import pytest

from conformance.core.http import Exchange, Request, Response
from conformance.core.structure import Masker, Structure
from conformance.judging.traffic import TrafficJudge
from conformance.reporting import describe_case
from conformance.results.schema import ScenarioInfo
from conformance.rules import catalogue
from tests.command import conformance_in_process
from tests.redaction.traffic import (
    BUILT_IN,
    asking,
    planted_bodies,
    plantings,
    reply_body,
    server,
    sound,
    watched,
    written,
)

TEXT, NUMBER = "Marked Text", 4111111111111111
MARKER = re.compile(rf".{{0,80}}(?:Marked|{NUMBER})")
each_protocol = pytest.mark.parametrize("protocol", BUILT_IN)


def judged(path, asked, answer, private):
    judge = TrafficJudge(private=private)
    seen = judge.read(Exchange(Request(json.dumps(asked).encode(), path), Response((answer,))))
    return [each.case for each in judge.judge(seen, "watch#1", ScenarioInfo(title=""))]


@pytest.mark.slow
@pytest.mark.parametrize("streamed", [False, True])
@each_protocol
def test_a_marker_at_any_place_of_a_request_or_reply_is_masked_and_changes_no_verdict(protocol, streamed):
    (path, asked), answer = asking(protocol, streamed), reply_body(protocol, streamed)
    exchanges = [(asked, each) for each in planted_bodies(answer, TEXT, NUMBER)]
    if streamed:  # every frame repeats most places
        exchanges = random.Random(1).sample(exchanges, 300)
    else:  # the model's name is in each case's id
        exchanges += [(each, answer) for each in plantings(asked, TEXT, NUMBER, skip=["model"])]
    rules, leaks = set(), set()
    for number, exchange in enumerate(exchanges):
        cases = judged(path, *exchange, private=True)
        rules |= {finding.rule for case in cases for finding in case.findings}
        for case in cases:
            leaks.update(MARKER.findall(case.model_dump_json() + describe_case(case, catalogue())))
        if number % 10 == 0:
            assert [case.verdict for case in cases] == [case.verdict for case in judged(path, *exchange, private=False)]

    assert leaks == set()
    assert len(rules) > 5


@each_protocol
def test_watch_keeps_the_structure_but_no_arguments_nor_an_error_that_quotes_the_prompt(protocol):
    def answer(path, headers, body):
        quoted = json.dumps({"error": {"message": f"Invalid input: {body}"}}).encode()
        return (400, quoted) if "temperature" in body else sound(path, headers, body)

    path, first = asking(protocol, continued=False)
    requests = [(path, first | {"temperature": "x"}), asking(protocol), asking(protocol, streamed=True)]

    results, printed = watched(answer, [(f"{path}?patient=Jane", body) for path, body in requests])

    kept = json.dumps([case.model_dump(mode="json") for case in results.cases]) + printed
    assert re.findall(r"Jane|print\(|\b4111\b|ollama|\blook\b|card|password", kept) == []
    assert all(word in kept for word in ('"role": "user"', '"input": 30', ": 100", "characters>"))


@each_protocol
@pytest.mark.parametrize(
    "scenario", ["streaming-tool-call-then-continuation", pytest.param(None, marks=pytest.mark.slow)]
)
def test_live_writes_no_marker_that_a_reply_held(protocol, scenario, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    choose = random.Random(1).choice
    replies = {form: list(planted_bodies(reply_body(protocol, form), TEXT, NUMBER)) for form in (False, True)}

    def answer(path, headers, body):
        return (200, choose(replies[bool(body.get("stream"))])) if body else (404, b"{}")

    with server(answer) as origin:
        options = ["--base-url", f"{origin}/v1", "--protocol", protocol, "--adapter", "none", "--out", "out"]
        conformance_in_process("live", "generic:m", *options, "--verbose", *(["--scenario", scenario] * bool(scenario)))

    kept = written(tmp_path) + "".join(capsys.readouterr())
    assert "characters>" in kept
    assert MARKER.findall(kept) + re.findall(r".{0,80}(?:Jane|print\(1)", kept) == []


def test_a_protocol_that_declares_nothing_has_everything_masked():
    masked = Masker(set()).mask({"contents": [{"role": "user"}], "topK": 40, "stream": True}, Structure().request)

    assert re.findall("contents|role|user|topK|stream|true|:40", json.dumps(masked, separators=",:")) == []
