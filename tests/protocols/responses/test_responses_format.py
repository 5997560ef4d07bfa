"""The official SDK reads all that we render, and our own readers take any bytes."""

import json
import re
from contextlib import closing

import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai.types.responses import Response as SdkResponse
from openai.types.responses import ResponseStreamEvent
from pydantic import TypeAdapter

from conformance.core.http import Exchange, Request, Response
from conformance.core.json_values import encode
from conformance.engine.offline import simulated
from conformance.protocols.base import ResponseOptions
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.rules.contexts import RequestContext, ResponseContext
from conformance.suite import find_scenarios
from conformance.tap.server import Answer, Tap
from tests.protocols.responses.odd_events import mutated, stream_of

RESPONSES = PROTOCOLS["responses"]
GENERIC = load_provider("generic").in_protocol("responses")
SCENARIOS = [each for each in find_scenarios() if PROTOCOLS["responses"].runs(each)]
EVENT = TypeAdapter(ResponseStreamEvent)


def sound_turns(provider):
    for scenario in SCENARIOS:
        source = simulated(load_provider(provider), scenario, RESPONSES).source
        for number, turn in enumerate(scenario.turns, 1):
            sound = not turn.written and turn.status == 200 and turn.end == "done" and turn.reply.error is None
            if sound and "long" not in scenario.id and (provider == "openai" or turn.reply.reasoning):
                yield scenario.id, source, number


@pytest.fixture(scope="module")
def sdk():
    """The SDK's `responses`, aimed at a server that gives that answer."""
    answers = []
    with closing(Tap(lambda _: Answer.of(answers[-1]))) as tap, openai.OpenAI(base_url=tap.url, api_key="k") as client:
        yield lambda response: answers.append(response) or client.responses


def said(response):
    reasoning = [part for item in response.output if item.type == "reasoning" for part in item.content or item.summary]
    calls = [(item.call_id, item.name, item.arguments) for item in response.output if item.type == "function_call"]
    ending = response.incomplete_details.reason if response.incomplete_details else response.status
    usage = response.usage and (response.usage.input_tokens, response.usage.output_tokens)
    return response.output_text, "".join(part.text for part in reasoning), calls, ending, usage


@pytest.mark.parametrize("provider", ["openai", "deepseek"])
def test_the_official_sdk_and_our_decoder_read_every_rendered_reply(sdk, provider):
    turns = list(sound_turns(provider))
    for id, source, number in turns:
        reply = source.reply(number, ResponseOptions(streamed=False))
        calls = [(call.id, call.name, call.raw) for call in reply.calls]
        usage = reply.usage and (reply.usage["input"], reply.usage["output"])
        body, stream = (source.response(number, ResponseOptions(streamed)) for streamed in (False, True))
        with sdk(stream).stream(model="m", input="hi") as events:
            seen = list(events)
        text = "".join(event.delta for event in seen if event.type == "response.output_text.delta")

        assert said(seen[-1].response) == (text, reply.reasoning, calls, reply.finish_reason, usage), id
        assert said(sdk(body).create(model="m", input="hi")) == (reply.text, *said(seen[-1].response)[1:]), id
        assert text == reply.text, id
        for decoded in (RESPONSES.decode(each, GENERIC) for each in (body, stream)):
            read = decoded.reply
            assert (read.text, read.reasoning, read.refusal) == (reply.text, reply.reasoning, reply.refusal), id
            filtered = reply.finish_reason == "content_filter"  # its calls must not run, though they can be read
        calls = [(call.id, json.loads(call.raw) if filtered else call.args) for call in reply.calls]
        assert [(call.id, call.args) for call in read.calls] == calls, id
        for event in {each.type: each.data for each in decoded.events}.values():
            # Like the real ones, other providers lack a count that the SDK's types require.
            if provider == "openai" or "response" not in event:
                EVENT.validate_python(event)
        if provider == "openai":
            SdkResponse.model_validate_json(body.body)

    assert len(turns) > 10


def test_the_official_sdk_raises_our_rendered_error(sdk):
    (scenario,) = find_scenarios(["responses-error-event"])
    stream = simulated(load_provider("openai"), scenario, RESPONSES).source.response(1, ResponseOptions(streamed=True))

    with (
        pytest.raises(openai.APIError, match="The server had an error"),
        sdk(stream).stream(model="m", input="hi") as events,
    ):
        events.until_done()


@pytest.mark.parametrize("id", ["indexes-missing", "content-index-wrong", "part-never-opened", "item-id-rotates"])
def test_a_stream_that_crashes_the_official_sdk_is_the_providers_fault(sdk, id):
    (scenario,) = find_scenarios([f"responses-{id}"])
    stream = simulated(load_provider("openai"), scenario, RESPONSES).source.response(1, ResponseOptions(streamed=True))

    with pytest.raises((RuntimeError, IndexError, TypeError)), sdk(stream).stream(model="m", input="hi") as events:
        events.until_done()
    assert RESPONSES.decode(stream, GENERIC).damaged


def test_every_reported_fault_has_a_scenario(shared):
    survey = (shared / "protocols" / "faults.md").read_text("utf-8")
    reported = set(re.findall(r"^\| (r-[\w-]+) \|", survey, re.M))

    assert len(reported) == 18
    assert {kind for each in SCENARIOS for kind in each.faults if kind.startswith("r-")} == reported


@given(mutated(), st.booleans())
def test_any_events_can_be_decoded_and_judged(events, as_body):
    body = encode(events[-1].get("response")) if as_body else stream_of(events)
    decoded = RESPONSES.decode(Response((body,)), GENERIC)

    RESPONSES.rules.wire.judge(ResponseContext(decoded, GENERIC))
    assert sum(each.first for each in decoded.fragments) == len(decoded.reply.calls)


@given(mutated(), mutated())
def test_any_request_can_be_parsed_and_judged(earlier, events):
    items = [event.get("item") for event in events if "item" in event]
    request = Request(encode({"input": items, "previous_response_id": events[0].get("response")}))
    prompt = RESPONSES.parse_request(request, GENERIC, [Exchange(request, Response((stream_of(earlier),)))])
    scenario = SCENARIOS[0]

    RESPONSES.rules.request.judge(
        RequestContext(request, prompt, GENERIC, scenario, scenario.turns[0], prompt.messages)
    )
    assert sum(len(message.raw) for message in prompt.messages) >= sum(isinstance(item, dict) for item in items)
