"""The command and pytest give the same verdicts and findings, and pass or fail together."""

import pytest

from tests.command import conformance_in_process
from tests.gateway import proxies
from tests.live.vendor import Vendor

pytestmark = pytest.mark.langchain


def both(project, *command):
    """The verdicts by case, and whether the run passed, after checking that the two agree."""
    status, ran = conformance_in_process(*command, "--out=command"), project.pytest("--conformance-report=pytest")
    source = "live" if command[0] == "live" else "simulated"
    by_command, by_pytest = (
        {
            case.id: (case.verdict, case.reason_code, [(each.cause, each.level, each.known) for each in case.findings])
            for case in project.results(folder).cases
            if case.source == source and case.scenario != "ordinary-reply"
        }
        for folder in ("command", "pytest")
    )

    assert by_command == by_pytest
    assert (status == 0) == (ran.status == 0), ran.output
    return {verdict for verdict, *_ in by_command.values()}, status == 0


@pytest.mark.parametrize(
    ("scenario", "strict", "expected"),
    [
        ("plain-answer", True, ({"pass"}, True)),
        ("cumulative-usage-frames", False, ({"fail"}, False)),
        ("filtered-call-executed", False, ({"warn"}, True)),
        ("filtered-call-executed", True, ({"warn"}, False)),
    ],
)
def test_on_a_simulated_provider(project, scenario, strict, expected):
    project.settings(f'adapter="langchain-openai"\nscenario="{scenario}"\nvia="stream"\nstrict={str(strict).lower()}')
    project.test("")

    assert both(project, "run") == expected


def test_on_a_baseline_that_holds_and_then_is_stale(project):
    project.settings('adapter="langchain-openai"\nscenario="cumulative-usage-frames"\nvia="stream"')
    project.test("")
    conformance_in_process("run", "--update-baseline")
    assert both(project, "run") == ({"fail"}, True)

    baseline = project.root / "conformance-baseline.yaml"
    baseline.write_text(baseline.read_text().replace("message.usage", "message.usage, message.text"))
    assert both(project, "run") == ({"fail"}, False)


@pytest.mark.parametrize(
    ("traits", "scenario", "setting", "expected"),
    [
        (["minimal"], "json-mode", "strict=true", ({"skip", "inconclusive"}, True)),
        (["stop-ignored"], "stop-sequence", "", ({"fail", "pass"}, False)),
        ([], "streaming-tool-call-then-continuation", "max_requests=1", ({"error"}, False)),
    ],
    ids=["a refused feature", "a fault", "a cap that lets nothing be tested"],
)
def test_on_a_live_model(project, monkeypatch, traits, scenario, setting, expected):
    monkeypatch.setenv("CONFORMANCE_MODELS", "generic:m")
    with Vendor(*traits) as vendor:
        project.settings(f'base_url="{vendor.url}"\nscenario="{scenario}"\nvia="stream"\n{setting}')
        project.test('adapter="reference"')

        assert both(project, "live") == expected


def test_through_a_gateway(project):
    with proxies.replacing(b"Paris", b"Lyon")() as proxy:
        project.settings('scenario="plain-answer"')
        marker = f'@conformance.gateway_cases("{proxy.url}", listen={proxy.upstream_port}, model="m")'
        project.write("tests/test_app.py", f"import conformance\n{marker}\ndef test_it(case):\n    case.check()\n")

        assert both(project, "gateway", proxy.url, "--listen", proxy.upstream_port, "--model=m") == ({"fail"}, False)
