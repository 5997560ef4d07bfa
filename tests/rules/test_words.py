"""A finding shows the difference, and keeps the model's text out of private results."""

import re
from dataclasses import replace

import pytest

from conformance.core.http import Response
from conformance.drivers.langchain.factory import factory_for
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.results.store import to_json
from tests.command import conformance_in_process
from tests.engine.running import run, runner
from tests.rules import broken_messages, broken_requests  # noqa: F401  (they fill FAULTS)
from tests.rules.providers import both, judged, says
from tests.rules.tampering import FAULTS

SECRET = "Quokka"


def only_finding(name, scenario):
    fault = next(each for each in FAULTS if each.adapter.__name__ == name and each.scenario == scenario)
    (case,) = run(fault.adapter, fault.provider, scenario, fault.via[:1])
    (finding,) = case.findings
    return finding


@pytest.mark.langchain
@pytest.mark.parametrize(
    ("name", "scenario", "expected", "actual"),
    [
        ("strips_text", "plain-answer", '" The answer is  Paris.\\n"', '" The answer is  Paris."'),
        ("normalises_text", "non-ascii-text", "cafe\\u0301", "caf\u00e9"),
        ("shortens_reasoning", "reasoning-to-the-letter", "look the hours up. Guess 10", 'look the"'),
        ("takes_true_for_1", "argument-types", '"gift": true', '"gift": 1'),
        ("drops_an_enum", "argument-types", 'order.parameters.properties.size.enum: ["S","M","L"]', "nothing"),
        ("stock", "cumulative-usage-frames", "as totals on", " tokens ("),
    ],
)
def test_the_two_sides_show_where_they_differ(name, scenario, expected, actual):
    finding = only_finding(name, scenario)

    assert expected in finding.expected
    assert actual in finding.actual
    assert max(len(finding.expected), len(finding.actual)) < 200


@pytest.mark.parametrize(
    "case",
    [
        lambda: both("stop-sequence", says(f"{SECRET} Paris"), private=True),
        lambda: both("stop-sequence", says(SECRET), private=True),
        lambda: both("json-mode", says(SECRET), private=True),
        lambda: both("plain-answer", says(f"<think>{SECRET}</think>{SECRET}"), private=True),
        lambda: both("thinking-off", says(reasoning=SECRET), provider="deepseek", private=True),
        lambda: both("single-tool-call", says("", ("get_weather", SECRET)), private=True),
        lambda: both("single-tool-call", says("", (SECRET, "{}")), private=True),
        lambda: both("tool-choice-none", says("", (SECRET, "{}")), provider="siliconflow", private=True),
        lambda: both("single-tool-call", says(f"<|tool_{SECRET}|>"), private=True),
        lambda: judged("plain-answer", streamed=Response((f"data: {SECRET}\n{SECRET}\n\n".encode(),)), private=True),
    ],
)
def test_private_findings_on_a_provider_hold_no_model_text(case):
    findings = case().findings

    assert findings
    assert SECRET not in to_json(findings)


@pytest.mark.langchain
def test_private_cases_of_broken_adapters_hold_no_model_text(tmp_path):
    scenario = tmp_path / "secrets.yaml"
    scenario.write_text(
        f"""
        title: Everything that the model writes is a secret
        tools: [search, get_date]
        turns:
          - user: Go.
            reply:
              reasoning: " {SECRET} "
              text: " {SECRET} "
              tool_calls: [{{name: search, args: {{q: {SECRET}}}}}, {{name: get_date, args: {{{SECRET}: 1}}}}]
          - tool_results: {{search: a, get_date: b}}
            reply: {{tool_calls: [{{name: search, invalid: '{{"{SECRET}'}}]}}
        """
    )
    (job,) = plan_offline(Selection(["reference"], [], [str(scenario)], ["invoke"])).jobs
    job = replace(job, setup=replace(job.setup, private=True))

    cases = [runner().run(job, factory_for(adapter, "")) for adapter in {fault.adapter for fault in FAULTS}]

    assert len({finding.rule for case in cases for finding in case.findings}) > 20
    assert [case.findings for case in cases if SECRET in to_json(case)] == []


def test_the_command_under_a_finding_reproduces_that_finding(tmp_path, capsys):
    options = ["--adapter", "langchain-openai", "--provider", "deepseek", "--via", "stream", "--out", tmp_path]
    (scenario := tmp_path / "two-faults.yaml").write_text(
        "title: Two faults\nturns: [{user: Hi, frames: [{reasoning_content: Hm.}, {content: Hi, finish_reason: stop},"
        " {finish_reason: stop}], reply: {reasoning: Hm., text: Hi}}]"
    )

    conformance_in_process("run", "--scenario", scenario, "--verbose", *options)

    named = re.findall(r"(message\.[\w-]+) \(MUST.*?--rule\s+(\S+)", capsys.readouterr().out, re.DOTALL)
    assert sorted(named) == [("message.finish-reason",) * 2, ("message.reasoning",) * 2]
