"""Simulated replies against the official SDKs' types, and the fields that the published schemas also require."""

import json

import pytest
from anthropic.types import Message, RawMessageStreamEvent
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import TypeAdapter

from conformance.core.http import Response as HttpResponse
from conformance.engine.offline import simulated, with_exchanges
from conformance.engine.plan import Selection
from conformance.modes.audit import plan_audit
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.suite import find_scenarios

TYPES = {
    "chat": ("openai", ChatCompletion, ChatCompletionChunk, "id object created model choices"),
    "messages": ("anthropic", Message, RawMessageStreamEvent, "container stop_details stop_sequence"),
    "responses": ("openai", Response, ResponseStreamEvent, "completed_at store text truncation reasoning background"),
}


def exchanges(protocol, scenarios):
    provider, wire = load_provider(TYPES[protocol][0]), PROTOCOLS[protocol]
    for scenario in filter(wire.runs, find_scenarios([scenarios])):
        setup = with_exchanges(simulated(provider, scenario, wire))
        yield from (setup.decode(each.exchange.response) for each in setup.recorded_turns)


@pytest.mark.parametrize("protocol", TYPES)
def test_each_reply_of_the_vendors_simulator_is_valid(protocol):
    _, body, event, required = TYPES[protocol]
    events, replies = TypeAdapter(event), [each for each in exchanges(protocol, "conversations/*") if each.answered]
    assert len(replies) > 50
    for decoded in replies:
        for chunk in decoded.chunks if decoded.streamed else ():
            if chunk.data.get("type") != "ping":
                events.validate_python(chunk.data)
        if not decoded.streamed:
            body.model_validate(decoded.body)
            assert set(required.split()) <= decoded.body.keys()


@pytest.mark.parametrize(
    ("kind", "position", "warns"),
    [("codex.rate_limits", 0, True), ("codex.rate_limits", 2, True), ("acme:trace", 0, True), ("acme:trace", 2, False)],
)
def test_a_gateways_own_event_in_a_responses_stream_warns(tmp_path, kind, position, warns):
    stream = next(each for each in exchanges("responses", "plain-answer") if each.streamed)
    events = [{key: value for key, value in each.data.items() if key != "sequence_number"} for each in stream.chunks]
    events.insert(position, {"type": kind})
    frames = (json.dumps(event | {"sequence_number": at}).encode() for at, event in enumerate(events))
    (tmp_path / "stream.txt").write_bytes(PROTOCOLS["responses"].frame_chunks(list(frames)))

    (case,) = plan_audit([tmp_path], Selection(["none"])).cases

    assert [(each.rule, each.level) for each in case.findings] == [("wire.foreign-event", "should")] * warns


def test_a_log_probability_may_round_to_a_little_above_zero():
    def mismatches(logprob):
        choice = {"index": 0, "logprobs": {"content": [{"token": "a", "logprob": logprob, "top_logprobs": []}]}}
        response = HttpResponse((json.dumps({"choices": [choice | {"message": {}}]}).encode(),))
        return len(PROTOCOLS["chat"].decode(response, load_provider("openai")).inventory.mismatches)

    assert (mismatches(3.05e-05), mismatches(0.9)) == (0, 1)
