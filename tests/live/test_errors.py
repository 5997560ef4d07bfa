"""What the errors of hosted providers mean for a run."""

import pytest

from tests.live.vendor import Vendor
from tests.live.vendor.chat import require

SOME = ("check-plain", "plain-answer", "check-system", "check-image", "tool-choice-*", "check-invalid-role")


def refusing(message, status, when=lambda number: True):
    return lambda handler: require(not when(len(handler.server.requests)), message, status)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("You have reached your specified API usage limits.", "no credit"),
        ("The model `m` does not exist or you have no access to it.", "an unknown model"),
        ("Der Zugang ruht bis zum Monatsende.", "even to a plain request"),
        ("Invalid workspace state.", "even to a plain request"),
    ],
)
def test_a_server_that_refuses_everything_is_an_error_with_its_cause(check, message, cause):
    with Vendor(intercept=refusing(message, 400)) as vendor:
        run = check(vendor)
    assert (run.status, run.provider_rules) == (3, set())
    assert set(run.support().values()) == {"not tested"}
    assert len(vendor.requests) <= 2
    assert cause in run.output


def test_an_account_that_closes_in_mid_run_breaks_no_rule_whatever_its_words(check):
    with Vendor(intercept=refusing("Der Zugang ruht.", 400, lambda number: number > 3)) as vendor:
        run = check(vendor, *SOME)
    assert (run.status, run.provider_rules) == (3, set())
    assert "not supported" not in run.support().values()


@pytest.mark.parametrize(
    ("message", "status"),
    [("Check your plan and billing details. Please retry in 0.01s.", 429), ("Missing credentials.", 401)],
)
def test_one_error_among_replies_does_not_end_the_run(check, message, status):
    with Vendor(intercept=refusing(message, status, lambda number: number == 3)) as vendor:
        run = check(vendor, "check-plain", "check-system", "check-usage", "check-stop")
    assert (run.status, set(run.support().values())) == (0, {"supported"})


@pytest.mark.parametrize("message", ["No endpoints found that support the provided 'tool_choice'.", "Nicht hier."])
def test_a_feature_that_is_refused_with_404_is_not_supported(check, message):
    def edit(handler, body):
        require("tool_choice" not in body, message, 404)
        return body

    with Vendor(edit=edit) as vendor:
        run = check(vendor, *SOME)
    assert (run.status, run.provider_rules) == (0, set())
    assert {run.support()[f"tool-choice-{each}"] for each in ("named", "required", "none")} == {"not supported"}
    assert run.support()["check-image"] == "supported"


def test_a_500_is_reported_though_the_connection_is_closed_on_later_tries(check):
    def edit(handler, body):
        if "image_url" in str(body):
            handler.server.crashes = getattr(handler.server, "crashes", 0) + 1
            require(handler.server.crashes > 1, "Out of memory.", 500)
            raise ConnectionResetError
        return body

    with Vendor(edit=edit) as vendor:
        [finding] = check(vendor, "check-image").cases(None)[0]["findings"]
    assert (finding["rule"], finding["actual"]) == ("wire.server-error", "status 500: Out of memory.")


def test_a_refusal_in_the_servers_own_envelope_is_a_refusal(check):
    with Vendor("errors-as-text") as vendor:
        run = check(vendor, "check-invalid-role")
    assert (run.provider_rules, run.support()) == ({"wire.error-shape"}, {"check-invalid-role": "supported"})


def test_a_parameter_with_a_smaller_range_is_supported(check):
    def edit(handler, body):
        require(body.get("frequency_penalty", 0) >= 0, "frequency_penalty must be positive.")
        return body

    with Vendor(edit=edit) as vendor:
        feature = check(vendor, "check-frequency-penalty").features()["check-frequency-penalty"]
    assert feature["support"] == "supported"
    assert "in a smaller range" in feature["note"]


def test_a_run_that_could_not_test_tools_does_not_lead_with_pass(check):
    with Vendor("weak") as vendor:
        run = check(vendor, "check-plain", "streaming-tool-call-then-continuation")
    assert "PASS" not in run.output
    assert "A call, then its result" in run.output
