"""The simulated provider refuses what Anthropic refuses, names the rule, and takes what the official SDK sends back."""

from contextlib import closing

import anthropic
import pytest

from conformance.modes.serve.service import Service
from conformance.providers import load_provider
from conformance.suite import find_scenarios
from conformance.tap.server import Tap
from tests.protocols.messages.samples import MESSAGES

INTERLEAVED, REDACTED = "messages-interleaved-thinking", "messages-redacted-thinking"
EMPTY, SEARCH = "messages-empty-thinking", "messages-server-tool-and-call"
PLAIN = "streaming-tool-call-then-continuation"
SCENARIOS = {each.id: each for each in find_scenarios([INTERLEAVED, REDACTED, EMPTY, SEARCH, PLAIN])}


@pytest.fixture(scope="module")
def converse():
    """Runs two turns, with `change` applied to the second request. Returns its status and the broken rules."""
    services = []
    with closing(Tap(lambda request: services[-1].answer(request))) as tap:
        client = anthropic.Anthropic(base_url=tap.url.removesuffix("/v1"), api_key="made-up", max_retries=0)

        def converse(scenario, change, provider="anthropic"):
            services.append(Service(load_provider(provider), [SCENARIOS[scenario]], lambda *_: None, [MESSAGES]))
            messages = [{"role": "user", "content": "What is the weather?"}]
            with client.messages.stream(model=scenario, max_tokens=2000, messages=messages) as stream:
                blocks = [block.model_dump(exclude_none=True) for block in stream.get_final_message().content]
            calls = (block["id"] for block in blocks if block["type"] == "tool_use")
            results = [{"type": "tool_result", "tool_use_id": id, "content": "Sunny"} for id in calls]
            messages += [{"role": "assistant", "content": blocks}, {"role": "user", "content": results}]
            body = {"model": scenario, "max_tokens": 2000, "messages": messages}
            change(body, blocks)
            try:
                client.post("/v1/messages", body=body, cast_to=object)
                status = 200
            except anthropic.APIStatusError as error:
                assert error.body["error"]["type"] == "invalid_request_error"
                status = error.status_code
            (case,) = services[-1].results().cases
            return status, [finding.rule for finding in case.findings]

        yield converse


def block(position, **fields):
    return lambda _, blocks: blocks[position].update(fields)


def without(position, key=None):
    return lambda _, blocks: blocks[position].pop(key) if key else blocks.pop(position)


def regrouped(_, blocks):
    blocks.sort(key=lambda block: ["thinking", "text", "tool_use"].index(block["type"]))


def swapped(_, blocks):
    blocks[0], blocks[1] = blocks[1], blocks[0]


def split_results(body, _):
    body["messages"] += [{"role": "user", "content": [result]} for result in body["messages"].pop()["content"]]


def test_results_may_come_in_user_messages_of_their_own(converse):
    assert converse("messages-interleaved-thinking", split_results) == (200, [])


def text_before_results(body, _):
    body["messages"][-1]["content"].insert(0, {"type": "text", "text": "Here you are."})


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_blocks_as_they_came_are_accepted(converse, scenario):
    assert converse(scenario, lambda *_: None) == (200, [])


@pytest.mark.parametrize("provider", ["anthropic", "generic"])
@pytest.mark.parametrize(
    ("scenario", "change", "rule"),
    [
        (PLAIN, block(0, signature="b3RoZXI="), "request.thinking-blocks"),
        (PLAIN, block(0, signature=""), "request.thinking-blocks"),
        (PLAIN, without(0, "signature"), "request.thinking-blocks"),
        (PLAIN, block(0, thinking="Something else."), "request.thinking-blocks"),
        (PLAIN, without(0), "request.thinking-blocks"),
        (PLAIN, lambda _, blocks: blocks.insert(0, blocks[0]), "request.thinking-blocks"),
        (REDACTED, without(1), "request.thinking-blocks"),
        (REDACTED, block(1, data="b3RoZXI="), "request.thinking-blocks"),
        (EMPTY, without(0), "request.thinking-blocks"),
        (EMPTY, without(0, "thinking"), "request.block-fields"),
        (PLAIN, block(0, index=0), "request.block-fields"),
        (PLAIN, lambda _, blocks: blocks.insert(1, {"type": "text", "text": ""}), "request.block-fields"),
        (PLAIN, block(0, type="reasoning"), "request.content-parts"),
        (INTERLEAVED, regrouped, "request.block-order"),
        (REDACTED, swapped, "request.block-order"),
        (PLAIN, swapped, "request.block-order"),
        (PLAIN, text_before_results, "request.results-together"),
        (PLAIN, block(-1, input=[]), "request.tool-arguments"),
        (PLAIN, block(-1, input='{"city": "Paris"}'), "request.tool-arguments"),
        (SEARCH, without(1), "request.server-blocks"),
        (PLAIN, lambda body, _: body.pop("max_tokens"), "request.token-limit"),
        (PLAIN, lambda body, _: body["messages"][0].update(name="ada"), "request.user-names"),
        (PLAIN, lambda body, _: body["messages"].insert(0, {"role": "developer", "content": "Hi"}), "request.role"),
    ],
)
def test_a_fault_is_refused_for_its_one_rule(converse, provider, scenario, change, rule):
    assert converse(scenario, change, provider) == (400, [rule])


def test_a_server_call_without_its_input_is_taken_and_reported(converse):
    assert converse(SEARCH, block(0, input={})) == (200, ["request.server-blocks"])


def test_a_provider_that_checks_no_signature_takes_a_changed_one_which_is_still_reported(converse):
    assert converse(REDACTED, block(0, signature="b3RoZXI="), "minimax") == (200, ["request.thinking-blocks"])


def test_unsigned_thinking_is_only_advised_to_go_back(converse):
    assert converse(PLAIN, without(0), "ollama") == (200, ["request.echo-advised"])


def test_a_provider_that_requires_its_thinking_refuses_a_history_without_it(converse):
    assert converse(PLAIN, without(0), "deepseek") == (400, ["request.echo"])
