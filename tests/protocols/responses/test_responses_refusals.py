"""A client continues a conversation with the simulator, rightly and in each way that the real service refuses."""

from contextlib import ExitStack, closing

import httpx
import pytest

from conformance.modes.serve.service import Service
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.suite import find_scenarios
from conformance.tap.server import Tap

SEALED, STORED = "responses-summary-parts", "responses-stored-reasoning"
USER = {"role": "user", "content": "My own words."}
RESULT = {"type": "function_call_output", "call_id": "call_a", "output": "Sunny"}


@pytest.fixture
def continued():
    """Sends a first request, then the one that `second` makes of its response. Gives the status and findings."""
    with ExitStack() as stack:

        def continued(scenario, second, provider="openai", **first):
            service = Service(
                load_provider(provider), find_scenarios([scenario]), lambda *_: None, [PROTOCOLS["responses"]]
            )
            url = stack.enter_context(closing(Tap(service.answer))).url
            http = stack.enter_context(httpx.Client(base_url=url, trust_env=False, verify=False))
            response = http.post("/responses", json={"model": scenario, "input": [USER], **first}).json()
            answer = http.post("/responses", json={"model": scenario, **first, **second(response, *response["output"])})
            return answer.status_code, sorted({each.rule for case in service.results().cases for each in case.findings})

        yield continued


def without(item, *keys):
    return {key: value for key, value in item.items() if key not in keys}


def whole(*items):
    return {"input": [USER, *items, RESULT]}


def reference(item):
    return {"type": "item_reference", "id": item["id"]}


@pytest.mark.parametrize(
    ("scenario", "first", "second"),
    [
        (SEALED, {}, lambda _, reasoning, call: whole(reasoning, call)),
        (SEALED, {}, lambda response, *_: {"previous_response_id": response["id"], "input": [RESULT]}),
        (STORED, {}, lambda _, reasoning, call: whole(reference(reasoning), reference(call))),
        (STORED, {}, lambda _, reasoning, call: whole(reference(reasoning), without(call, "id"))),
        (STORED, {}, lambda _, reasoning, call: whole(reasoning | {"summary": []}, call)),
        (SEALED, {"store": False}, lambda _, reasoning, call: whole(without(reasoning, "id"), without(call, "id"))),
        (SEALED, {"store": False}, lambda _, reasoning, call: whole(reasoning | {"summary": []}, without(call, "id"))),
    ],
    ids=["whole", "previous response", "references", "one reference", "stored id", "no ids", "ciphertext alone"],
)
def test_stored_and_stateless_conversations_pass(continued, scenario, first, second):
    assert continued(scenario, second, **first) == (200, [])


@pytest.mark.parametrize(
    ("scenario", "second", "status", "rule"),
    [
        (STORED, lambda _, reasoning, call: whole(call), 400, "request.reasoning-pair"),
        (SEALED, lambda _, reasoning, call: whole(reasoning, without(call, "id")), 400, "request.reasoning-pair"),
        (STORED, lambda _, reasoning, call: whole(without(call, "id")), 200, "request.echo-advised"),
        (SEALED, lambda _, reasoning, call: whole(reasoning, call | {"id": "call_a"}), 400, "request.item-id"),
        (SEALED, lambda _, r, call: whole(r | {"encrypted_content": "c2Vh"}, call), 400, "request.encrypted-reasoning"),
        (SEALED, lambda _, reasoning, call: whole(reasoning | {"index": 0}, call), 400, "request.item-shape"),
        (SEALED, lambda _, reasoning, call: whole(without(reasoning, "summary"), call), 400, "request.item-shape"),
        (SEALED, lambda _, r, call: whole(r, call | {"arguments": {"city": "Paris"}}), 400, "request.tool-arguments"),
        (SEALED, lambda *_: {"previous_response_id": "resp_gone", "input": [RESULT]}, 400, "request.stored-id"),
    ],
)
def test_a_spoilt_continuation_gets_one_finding(continued, scenario, second, status, rule):
    assert continued(scenario, second) == (status, [rule])


@pytest.mark.parametrize(
    ("second", "status", "rule"),
    [
        (lambda _, reasoning, call: whole(reasoning, call), 404, "request.unstored-item"),
        (lambda response, *_: {"previous_response_id": response["id"], "input": [RESULT]}, 400, "request.stored-id"),
    ],
)
def test_what_was_not_stored_cannot_be_named_by_its_id(continued, second, status, rule):
    assert continued(STORED, second, store=False) == (status, [rule])


def test_a_server_that_keeps_no_responses_refuses_their_ids(continued):
    def by_id(response, *_):
        return {"previous_response_id": response["id"], "input": [RESULT]}

    assert continued("responses-raw-reasoning", by_id, "llamacpp") == (400, ["request.stored-id"])


def test_a_server_that_keeps_no_responses_cannot_look_reasoning_up(continued):
    def by_id(_, reasoning, call):
        return whole(without(reasoning, "content"), call)

    assert continued("responses-raw-reasoning", by_id, "llamacpp")[1] == ["request.echo-advised"]
    assert continued("responses-raw-reasoning", by_id, "generic")[1] == []


def test_a_message_between_a_call_and_its_output_is_refused_only_where_the_provider_does(continued):
    def between(_, reasoning, call):
        return whole(reasoning, call, {"role": "assistant", "content": ""})

    assert continued("responses-raw-reasoning", between, "deepseek") == (400, ["request.results-follow"])
    assert continued("responses-raw-reasoning", between, "generic") == (200, [])


@pytest.mark.parametrize(
    ("scenario", "reply", "rules"),
    [
        ("responses-phases", lambda one, two: [one, two], []),
        ("responses-phases", lambda one, two: [without(one, "phase"), two], ["request.phase"]),
        ("responses-phases", lambda one, two: [without(one, "id") | {"phase": "final_answer"}, two], ["request.phase"]),
        ("responses-phases", lambda *_: [{"role": "assistant", "content": "Let me think. Paris."}], ["request.phase"]),
        ("responses-server-tool", lambda *items: items, []),
        ("responses-server-tool", lambda one, search, two, text: [one, two, text], ["request.item-order"]),
        ("responses-server-tool", lambda one, search, two, text: [search, one, two, text], ["request.item-order"]),
        ("responses-reasoning-only", lambda reasoning: [], []),
        ("responses-reasoning-only", lambda reasoning: [reasoning], ["request.reasoning-pair"]),
    ],
)
def test_a_reply_goes_back_as_it_came(continued, scenario, reply, rules):
    assert continued(scenario, lambda _, *items: {"input": [USER, *reply(*items), USER]}, store=False)[1] == rules
