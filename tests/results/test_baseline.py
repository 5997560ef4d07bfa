from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.providers.files import InputError
from conformance.results.baseline import Catalogue, is_failure, read_baseline, update_baseline
from conformance.results.schema import Case, Finding

USAGE, ECHO = "message.usage", "request.echo"
PROVIDERS, SCENARIOS, PATHS = ("generic", "vllm", "zai"), ("merge", "totals"), ("invoke", "stream", "events")
NAMES = Catalogue(frozenset(PROVIDERS), frozenset(SCENARIOS), frozenset({USAGE, ECHO}), frozenset(PATHS))


def case(*rules, level="must", blame="adapter", **fields):
    findings = [Finding(rule=rule, level=level, blame=blame, turn=1, summary="Broken.") for rule in rules]
    verdict = "pass" if not rules else "fail" if level == "must" else "warn"
    usual = {"provider": "vllm", "model": "simulated", "scenario": "totals", "adapter": "app:Chat", "via": "stream"}
    return Case(id="id", source="simulated", findings=findings, **{**usual, "verdict": verdict, **fields})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my reports" / "baseline.yaml"


def updated(path, *cases, strict=False, names=NAMES):
    update_baseline(path, cases, names, strict)
    return read_baseline(path)


def test_a_listed_failure_is_expected_and_a_new_rule_in_the_same_case_is_not(path):
    baseline = updated(path, case(USAGE))
    assert is_failure(case(USAGE), strict=False)
    assert not is_failure(baseline.mark(case(USAGE)), strict=False)
    both = baseline.mark(case(USAGE, ECHO))
    assert [finding.known for finding in both.findings] == [True, False]
    assert is_failure(both, strict=False)


@pytest.mark.parametrize(
    "other",
    [{"via": "events"}, {"model": "qwen"}, {"provider": "zai"}, {"scenario": "merge"}, {"adapter": None, "via": None}],
)
def test_a_known_rule_is_new_anywhere_else(path, other):
    assert is_failure(updated(path, case(USAGE)).mark(case(USAGE, **other)), strict=False)


def test_an_entry_that_now_passes_is_stale_and_an_update_drops_that_part(path):
    baseline = updated(path, case(USAGE), case(USAGE, via="events"))
    run = [case(), case(USAGE, via="events")]
    assert baseline.stale(run, NAMES, strict=False) == [
        f"{path}:5: now passes message.usage: vllm · totals · app:Chat · stream"
    ]
    assert updated(path, *run).stale(run, NAMES, strict=False) == []
    assert "via: [events]" in path.read_text()


@pytest.mark.parametrize(
    "run",
    [
        case(via="invoke"),
        case(adapter="other"),
        case(provider="zai"),
        case(model="qwen"),
        case(verdict="error"),
        case(verdict="skip"),
        case(verdict="inconclusive"),
    ],
)
def test_what_a_run_did_not_test_is_left_alone(path, run):
    baseline = updated(path, case(USAGE))
    before = path.read_bytes()
    assert baseline.stale([run], NAMES, strict=False) == []
    updated(path, run)
    assert path.read_bytes() == before


def test_a_case_that_failed_and_then_stopped_clears_no_other_rule(path):
    assert updated(path, case(USAGE, ECHO)).stale([case(USAGE, reason="Timed out.")], NAMES, strict=False) == []


@pytest.mark.parametrize(
    ("name", "kind"), [("vllm", "provider"), ("totals", "scenario"), (USAGE, "rule"), ("stream", "call path")]
)
def test_an_entry_that_names_nothing_is_stale(path, name, kind):
    updated(path, case(USAGE))
    path.write_text(path.read_text().replace(f"[{name}]", f"[{name}x]"))
    assert read_baseline(path).stale([case()], NAMES, strict=False) == [
        f"{path}:5: unknown {kind} '{name}x'. Did you mean '{name}'?"
    ]
    assert read_baseline(path).stale([case(adapter="other")], NAMES, strict=False) == []
    updated(path, case())
    assert f"{name}x" not in path.read_text()


def test_a_scenario_of_the_users_own_exists_until_its_file_is_gone(path, tmp_path):
    file = tmp_path / "mine.yaml"
    file.touch()
    updated(path, case(USAGE, scenario="mine"), names=replace(NAMES, scenario_files={"mine": str(file)}))
    baseline = updated(path, case())
    assert "mine: ../mine.yaml" in path.read_text().replace('"', "")
    assert baseline.stale([case()], NAMES, strict=False) == []
    file.unlink()
    [line] = baseline.stale([case()], NAMES, strict=False)
    assert "unknown scenario 'mine'" in line


def test_warnings_are_listed_only_under_strict_and_never_excuse_a_failure(path):
    warning = case(USAGE, level="should")
    assert is_failure(updated(path, warning).mark(warning), strict=True)
    updated(path, warning, strict=True)
    baseline = updated(path, warning)
    assert not is_failure(baseline.mark(warning), strict=True)
    assert baseline.stale([warning], NAMES, strict=False) == []
    assert is_failure(baseline.mark(case(USAGE)), strict=False)


def test_a_failure_that_became_a_warning_is_stale_unless_strict(path):
    baseline, run = updated(path, case(USAGE)), [case(USAGE, level="should")]
    assert len(baseline.stale(run, NAMES, strict=False)) == 1
    assert baseline.stale(run, NAMES, strict=True) == []


def test_what_the_model_did_is_never_a_failure_or_listed(path):
    refusal = case("model.tool", blame="model", verdict="inconclusive")
    assert not is_failure(refusal, strict=True)
    updated(path, refusal, strict=True)
    assert "model.tool" not in path.read_text()


def test_entries_are_grouped_and_a_reason_survives_regrouping(path):
    everywhere = product(PROVIDERS, SCENARIOS, PATHS)
    cases = [case(USAGE, provider=provider, scenario=scenario, via=via) for provider, scenario, via in everywhere]
    updated(path, *cases)
    assert path.read_text().split("known:\n")[1] == (
        "- adapter: app:Chat\n  rules: [message.usage]\n  problem: Broken.\n  example: merge, turn 1\n"
        '  reason: ""\n  via: [events, invoke, stream]\n'
        "  providers: [generic, vllm, zai]\n  scenarios: [merge, totals]\n"
    )
    path.write_text(path.read_text().replace('reason: ""', "reason: 求和, to be mended"), encoding="utf-8")
    updated(path, case())
    text = path.read_text(encoding="utf-8")
    assert text.count("- adapter") == text.count("reason: 求和, to be mended") == 3


CELLS = list(product(("a", None), PROVIDERS, ("1e3", "no", "q:8b/x"), SCENARIOS, PATHS, (USAGE, ECHO)))


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.sets(st.sampled_from(CELLS), max_size=150))
def test_grouping_lists_exactly_what_failed(tmp_path_factory, cells):
    def of(adapter, provider, model, scenario, via, rule):
        return case(rule, adapter=adapter, provider=provider, model=model, scenario=scenario, via=adapter and via)

    path, failing = tmp_path_factory.mktemp("baseline") / "baseline.yaml", [of(*cell) for cell in cells]
    baseline = updated(path, *failing)
    everything = [of(*cell) for cell in CELLS]
    assert {each for each in everything if not is_failure(baseline.mark(each), strict=False)} == set(failing)
    first = path.read_bytes()
    updated(path, *reversed(failing))
    assert path.read_bytes() == first


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(path, encoding):
    clean = updated(path, case(USAGE))
    path.write_bytes(path.read_text().rstrip().replace("\n", "\r\n").encode(encoding))
    assert read_baseline(path) == clean


ENTRY = "format: 1\nknown:\n- rules: a\n  providers: b\n  scenarios: c\n"
MANY = f"[{', '.join(f'n{number}' for number in range(200))}]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENTRY + "  adapter: d\n", r":3: known.1: needs both `adapter` and `via`"),
        (ENTRY + "  reson: d\n", r":6: .*Did you mean 'reason'"),
        ("format: 2\n", r":1: format"),
        (f"format: 1\nknown:\n- {{rules: {MANY}, providers: {MANY}, scenarios: {MANY}}}", "limit of 2,000,000"),
    ],
    ids=["no-via", "misspelt", "newer", "too-many"],
)
def test_a_wrong_file_is_refused_and_never_overwritten(tmp_path, text, message):
    path = tmp_path / "baseline.yaml"
    path.write_text(text)
    with pytest.raises(InputError, match=message):
        updated(path, case(USAGE))
    assert path.read_text() == text


def test_a_missing_file_says_how_to_make_one(path):
    with pytest.raises(InputError, match="--update-baseline"):
        read_baseline(path)


def test_a_full_disk_leaves_the_earlier_file(path, monkeypatch):
    before = updated(path, case(USAGE))

    def fill_up(file, data):
        file.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        updated(path, case(ECHO))
    assert read_baseline(path) == before
    assert list(path.parent.iterdir()) == [path]
