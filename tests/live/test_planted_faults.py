"""A vendor's server of our own, sound or with one fault. `benchmarks/live.py` gives each fault a whole default run."""

import pytest

from conformance.engine.job import Job
from conformance.engine.run import settle
from conformance.modes.live import Broker, LiveOptions, Model
from conformance.modes.live.checks.outcome import CheckOutcome
from conformance.modes.live.plan import plan_tasks, select
from conformance.modes.live.schedule import carry_out
from conformance.results.store import read_results
from tests.command import conformance_in_process
from tests.live.vendor import FAULTS, Vendor, is_judged_rightly
from tests.live.vendor.chat import require

EVERYTHING = ("--max-requests", 600)
ALL_PROTOCOLS = ("chat", "messages", "responses")
CAUGHT_BY = {
    "token-cap": ["max-tokens-ignored"],
    "check-max-completion-tokens": ["max-completion-tokens-ignored"],
    "check-stop": ["stop-ignored", "stop-string-ignored"],
    "check-stop-list": ["only-first-stop-read"],
    "check-max-completion-tokens-streamed": ["token-cap-ignored-in-streams"],
    "check-seed": ["seed-ignored", "one-seed-for-all"],
    "check-call-ids": ["call-ids-repeat"],
    "check-reply-ids": ["reply-ids-repeat"],
    "check-stream-call": ["stream-changes-arguments"],
    "check-later-system": ["later-system-dropped"],
    "check-second-result": ["second-result-dropped"],
    "check-result-parts": ["result-parts-dropped"],
    "check-long-prompt": ["long-prompt-cut"],
    "check-other-script": ["only-ascii-read"],
    "check-stream-without-options": ["usage-unasked"],
    "check-temperature": ["always-samples", "never-samples"],
    "check-top-p": ["top-p-ignored"],
    "check-logit-bias": ["logit-bias-ignored"],
    "check-frequency-penalty": ["frequency-penalty-ignored"],
    "check-presence-penalty": ["presence-penalty-ignored"],
    "check-logprobs": ["logprobs-ignored"],
    "check-logprobs-streamed": ["logprobs-lost-in-streams"],
    "check-top-logprobs": ["top-logprobs-ignored"],
    "check-n": ["n-ignored"],
    "check-audio-output": ["audio-output-ignored"],
    "check-functions": ["functions-ignored"],
    "check-one-call": ["parallel-off-ignored"],
    "tool-choice-none": ["tool-choice-none-ignored"],
    "tool-choice-required": ["tool-choice-required-ignored"],
    "tool-choice-named": ["tool-choice-name-ignored", "arguments-as-object", "call-without-id"],
    "check-strict-tool-nesting": ["strict-arguments-wrong"],
    "parallel-tool-calls": ["calls-share-index", "calls-finish-with-stop"],
    "check-schema-nesting": ["schema-ignored"],
    "check-schema-enum": ["schema-enum-ignored"],
    "check-schema-any-of": ["schema-any-of-ignored"],
    "check-schema-ref": ["schema-ref-ignored"],
    "check-schema-bounds": ["schema-bounds-ignored"],
    "check-schema-nulls": ["schema-null-ignored"],
    "check-json-mode": ["json-mode-ignored"],
    "check-system": ["system-dropped"],
    "check-developer": ["developer-dropped"],
    "check-earlier-assistant": ["history-dropped"],
    "check-tool-history": ["tool-result-dropped", "only-first-tool-read", "text-beside-call-dropped"],
    "check-text-parts": ["only-last-part-read", "parts-refused"],
    "check-image": ["image-dropped", "image-crashes"],
    "check-utf8": ["request-read-as-latin-1", "reply-read-as-latin-1"],
    "check-stream-utf8": ["stream-breaks-characters"],
    "check-stream-text": ["stream-drops-a-token", "output-count-fixed-in-streams"],
    "check-streaming": ["stream-buffered", "stream-in-one-frame"],
    "check-finish-reason": ["stop-at-the-cap"],
    "check-plain": ["always-length", "end-token-in-text"],
    "check-usage": ["usage-zero", "usage-wrong-total", "input-count-fixed", "output-count-fixed"],
    "check-models": ["models-bare-list", "models-without-ids"],
    "check-unknown-model": ["unknown-model-accepted", "errors-as-text"],
    "check-invalid-json": ["broken-json-crashes"],
    "check-invalid-no-messages": ["no-messages-accepted", "errors-with-200"],
    "check-invalid-number-type": ["wrong-types-accepted"],
}


def findings(vendor, *checks, protocol="chat"):
    """Without the command, whose report costs more than the checks."""
    model = Model("generic", "m", protocol)
    with Broker([model], LiveOptions(base_url=vendor.url)) as broker:
        tasks = plan_tasks([broker.session(model)], select(checks, []), checks, discover=False)
        done = [each for _, each in carry_out([tasks], 0)]
    cases = [each.judged.case if isinstance(each, CheckOutcome) else settle(Job(each)) for each in done]
    return {finding.rule for case in cases for finding in case.findings}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_breaks_its_rule_and_no_other(fault):
    check = next((check for check, faults in CAUGHT_BY.items() if fault in faults), "plain-answer")
    with Vendor(fault) as vendor:
        broken = findings(vendor, check)
    assert is_judged_rightly(fault, broken), broken


@pytest.mark.parametrize(
    ("protocol", "fault", "check", "rule"),
    [
        ("messages", "system-dropped", "check-system", "wire.input-arrives"),
        ("messages", "schema-bounds-ignored", "check-schema-bounds", "wire.json-schema"),
        ("messages", "strict-arguments-wrong", "check-strict-tool-ref", "wire.tool-arguments-schema"),
        ("messages", "parallel-off-ignored", "check-one-call", "wire.parallel-calls"),
        ("messages", "top-k-ignored", "check-top-k", "wire.sampling"),
        ("messages", "stop-ignored", "check-stop", "wire.stop-sequence"),
        ("responses", "stop-at-the-cap", "check-finish-reason", "wire.finish-length"),
        ("responses", "max-tokens-ignored", "check-max-output-tokens", "wire.token-cap"),
        ("responses", "schema-ignored", "check-schema-enum", "wire.json-schema"),
        ("responses", "strict-arguments-wrong", "check-strict-tool-enum", "wire.tool-arguments-schema"),
        ("responses", "previous-response-ignored", "check-previous-response", "wire.input-arrives"),
        ("responses", "image-dropped", "check-image", "wire.input-counted"),
    ],
)
def test_the_same_checks_hold_in_the_other_protocols(protocol, fault, check, rule):
    with Vendor(fault, protocols=[protocol]) as vendor:
        assert findings(vendor, check, protocol=protocol) == {rule}


def test_a_sound_server_has_no_finding_in_any_protocol(check):
    with Vendor(protocols=ALL_PROTOCOLS) as vendor:
        run = check(vendor, options=("--protocol=auto", "--strict", *EVERYTHING))
    assert (run.status, run.provider_rules, len(run.results["targets"])) == (0, set(), 3)
    for target in range(3):
        support = run.support(target)
        assert {support[f"check-{each}"] for each in ("schema-ref", "image", "top-p", "one-call")} == {"supported"}
        assert all(feature.get("sent", True) for feature in run.features(target).values())


@pytest.mark.parametrize("traits", [("weak", "thinks"), ("minimal",), ("unsteady", "slow-start")])
def test_a_weak_model_a_clear_refusal_and_chance_are_no_faults(check, traits):
    with Vendor(*traits) as vendor:
        run = check(vendor, "check-*", "json-mode", "token-cap", options=("--strict", *EVERYTHING))
    assert (run.status, run.provider_rules) == (0, set())
    if "minimal" in traits:
        assert {run.support()[each] for each in ("check-seed", "check-image", "json-mode")} == {"not supported"}


def test_what_a_weak_model_cannot_show_is_not_called_supported(check):
    with Vendor("weak") as vendor:
        run = check(vendor, "check-seed", "check-one-call", "check-logit-bias", "check-streaming")
    assert set(run.support().values()) == {"not tested"}


def test_a_cut_reply_that_says_stop_is_not_put_down_to_the_model():
    with Vendor("stop-at-the-cap") as vendor:
        assert findings(vendor, "token-cap") == {"wire.finish-length"}


def test_a_server_that_fails_now_and_then_is_not_blamed_for_a_feature():
    def every_third(handler):
        require(len(handler.server.requests) % 3, "Internal error.", 500)

    with Vendor(intercept=every_third) as vendor:
        assert findings(vendor, "check-image", "check-system", "check-n", "check-logprobs") == set()


def test_a_finding_points_at_a_request_that_shows_it(tmp_path):
    with Vendor("developer-dropped") as vendor:
        arguments = ["--base-url", vendor.url, "--adapter=none", "--scenario=check-developer", "--out", tmp_path]
        conformance_in_process("live", "generic:m", *arguments)

    [case] = read_results(tmp_path).cases
    assert case.turns[case.findings[0].turn - 1].request.body["messages"][0]["role"] == "developer"


def test_an_output_count_of_zero_beside_a_true_input_count_is_a_finding(monkeypatch):
    def usage_of(model, completions, has):
        return {"prompt_tokens": model.input_tokens, "completion_tokens": 0, "total_tokens": model.input_tokens}

    monkeypatch.setattr("tests.live.vendor.chat.usage_of", usage_of)
    with Vendor() as vendor:
        assert "wire.usage-plausible" in findings(vendor, "check-usage")
