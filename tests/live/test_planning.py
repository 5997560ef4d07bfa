"""The request cap, the protocols, and how far the checks cover each specification."""

import re
import subprocess
import sys

import pytest

from conformance.modes.live.checks import checks_for
from conformance.modes.live.order import OTHER_CHECKS, listed
from conformance.modes.live.protocol_checks import protocol_checks
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider, provider_names
from conformance.suite import find_scenarios
from tests.live.vendor import Vendor
from tests.live.vendor.chat import require


def test_the_default_cap_leaves_out_what_tells_least_and_says_so(check):
    with Vendor("thinks") as vendor:
        run = check(vendor)
    left_out = {id for id, feature in run.features().items() if not feature.get("sent", True)}
    assert (run.status, 90 < len(vendor.requests) <= 100) == (0, True)
    assert {case["verdict"] for case in run.cases(None) if case["scenario"] in left_out} == {"skip"}
    assert left_out.isdisjoint(list(listed())[: list(listed()).index("check-logit-bias")])
    cap = re.search(r"--max-requests (\d+)` runs them all", run.output)[1]
    with Vendor("thinks", "image-crashes") as vendor:
        assert "never sent" not in check(vendor, options=("--max-requests", cap)).everything_written()


def test_protocols_share_one_cap(check):
    with Vendor(protocols=("chat", "messages")) as vendor:
        run = check(vendor, options=("--protocol=chat", "--protocol=messages", "--max-requests=12"))
    assert (run.status, len(vendor.requests)) == (0, 12)
    assert {"generic/m/check-plain", "generic@messages/m/check-plain"} <= {case["id"] for case in run.cases(None)}


def test_the_other_protocols_are_looked_for(check):
    with Vendor(protocols=("chat", "responses")) as vendor:
        run = check(vendor, "check-serves-*")
    assert run.support() == {"check-serves-messages": "not supported", "check-serves-responses": "supported"}


def test_an_endpoint_without_chat_is_told_what_it_serves(check):
    with Vendor(protocols=["messages"]) as vendor:
        run = check(vendor, "check-plain", "check-serves-*")
        assert (run.status, "Test it with --protocol messages" in run.output) == (3, True)
        run = check(vendor, "plain-answer", options=["--protocol=auto"])
    assert (run.status, [case["id"] for case in run.cases(None)]) == (0, ["generic@messages/m/plain-answer"])


@pytest.mark.parametrize("ending", ["", "/v1/", "/v1/messages"])
def test_a_base_url_for_messages_as_people_give_it(command, ending):
    with Vendor(protocols=["messages"]) as vendor:
        url = vendor.url.removesuffix("/v1") + ending
        protocol = [] if "messages" in ending else ["--protocol=messages"]
        command("live", "generic:m", "--base-url", url, *protocol, "--adapter=none", "--scenario=check-plain")
    assert vendor.requests == ["/v1/messages"]


@pytest.mark.parametrize(
    ("header", "value"), [("x-api-key", "sk-0123456789"), ("authorization", "Bearer sk-0123456789")]
)
def test_a_messages_endpoint_gets_the_key_in_the_header_that_it_reads(check, monkeypatch, header, value):
    def needs_key(handler):
        require(handler.headers[header] == value and handler.headers["anthropic-version"], "Who are you?", 401)

    monkeypatch.setenv("MY_KEY", "sk-0123456789")
    with Vendor(protocols=["messages"], intercept=needs_key) as vendor:
        run = check(vendor, "plain-answer", options=("--protocol=messages", "--api-key-env=MY_KEY"))
    assert (run.status, run.outcomes(None)) == (0, {("pass",)})


@pytest.mark.langchain
@pytest.mark.parametrize("protocol", ["messages", "responses"])
def test_another_protocol_is_recorded_learnt_and_replayed(command, protocol):
    selection = (f"--protocol={protocol}", "--scenario=*-continuation", "--via=stream")
    with Vendor(protocols=[protocol]) as vendor:
        live = command("live", "generic:m", "--base-url", vendor.url, "--record=tapes", *selection)
        learnt = command("live", "out/provider.yaml:m", "--adapter=none", "--scenario=check-plain", out="learnt")
    replayed = command("run", "--cassettes=tapes", *selection, out="again")
    assert live.outcomes("reference") == replayed.outcomes("reference") == learnt.outcomes(None) == {("pass",)}


def test_the_endpoint_alone_needs_no_client_library(tmp_path):
    with Vendor("schema-ignored") as vendor:
        arguments = ["live", "generic:m", "--base-url", vendor.url, "--adapter=none", "--scenario=check-schema-enum"]
        command = [sys.executable, "-X", "importtime", "-m", "conformance", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, "httpx" in packages) == (1, True)
    assert not [name for name in packages if name.startswith(("langchain", "langgraph", "openai", "anthropic"))]


def test_the_order_names_what_exists_and_a_default_run_knows_every_conversation():
    conversations = {each.id for each in find_scenarios() if each.is_conversation}
    checks = {check.id for name in PROTOCOLS for check in checks_for(name)}
    looked_for = {f"check-serves-{name}" for name, protocol in PROTOCOLS.items() if protocol.is_widespread}
    assert set(listed()) - checks - conversations == {OTHER_CHECKS, *looked_for}
    assert conversations <= {each.id for each in find_scenarios(["conversations/*"])}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("protocol", "module", "name"),
    [
        ("chat", "openai.types.chat.completion_create_params", "CompletionCreateParamsBase"),
        ("responses", "openai.types.responses.response_create_params", "ResponseCreateParamsBase"),
        ("messages", "anthropic.types.message_create_params", "MessageCreateParamsBase"),
    ],
)
def test_every_parameter_of_the_specification_is_sent_or_has_a_reason(check, protocol, module, name):
    specified = set(getattr(pytest.importorskip(module), name).__annotations__)
    with Vendor(protocols=[protocol]) as vendor:
        run = check(vendor, "check-*", options=(f"--protocol={protocol}", "--max-requests=300"))
    sent = {key for each in run.results["requests"].values() if isinstance(each["body"], dict) for key in each["body"]}
    assert specified - sent - set(protocol_checks(PROTOCOLS[protocol]).never_sent) == set()


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_the_switches_that_are_tried_include_every_providers(protocol):
    switches = [load_provider(name).in_protocol(protocol).thinking for name in provider_names()]
    tried = [each.disable for each in protocol_checks(PROTOCOLS[protocol]).thinking_switches]
    assert [each.disable for each in switches if each.enable and each.disable and each.disable not in tried] == []
