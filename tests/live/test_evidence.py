"""A feature is called supported only on evidence that a server which ignores it could not give."""

import pytest

from tests.live.vendor import Vendor

PROTOCOLS = ("chat", "messages", "responses")
READ = ("model", "messages", "input", "stream", "stream_options", "tools", "max_tokens", "max_output_tokens")
# What a server that reads only the fields above really has.
REAL = ("plain", "usage", "finish-reason", "stream", "utf8", "system", "earlier", "later", "parts", "developer", "ids")
REAL += ("tool-history", "second-result", "long-prompt", "other-script", "image", "named-user", "input-string")
REAL += ("models", "unknown-model", "invalid", "max-tokens", "max-output-tokens", "token-cap")


def ignoring_every_option(handler, body):
    for tool in body.get("tools") or ():
        tool.get("function", tool).pop("strict", None)
    return {name: value for name, value in body.items() if name in READ}


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("model", ["keeps-to-schemas", "rambles", "weak"])
def test_nothing_is_supported_on_a_server_that_ignores_it(check, protocol, model):
    with Vendor(model, protocols=[protocol], edit=ignoring_every_option) as vendor:
        run = check(vendor, options=("--max-requests=600", f"--protocol={protocol}", "--max-tokens=200"))
    supported = {id: each for id, each in run.features().items() if each["support"] == "supported"}
    unearned = {id for id in supported if not any(word in id for word in REAL)}
    assert {id for id in unearned if id.startswith(("check-", "tool-choice", "json", "stop", "thinking"))} <= {
        "tool-choice-auto"
    }


def test_a_stored_conversation_has_to_keep_the_models_own_reply(check):
    with Vendor("previous-reply-forgotten", protocols=["responses"]) as vendor:
        run = check(vendor, "check-previous-response", options=["--protocol=responses"])
    assert run.provider_rules == {"wire.input-arrives"}


def test_the_finer_checks_of_an_ignored_feature_are_not_sent(check):
    with Vendor("schema-ignored") as vendor:
        run = check(vendor, "check-schema-*")
    assert [each["scenario"] for each in run.cases(None) if each["findings"]] == ["check-schema-nesting"]
    assert len(vendor.requests) <= 3


def test_a_default_run_on_a_sound_server_leaves_few_unsent(check):
    with Vendor() as vendor:
        run = check(vendor)
    assert len([case for case in run.cases(None) if case.get("reason_code") in ("never-sent", "cap-reached")]) <= 20
