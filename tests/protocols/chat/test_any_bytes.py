"""Whatever arrives gives a reading, findings and records that can be stored. Nothing gives a traceback."""

import json
import pickle
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from conformance.core.app_message import AppMessage
from conformance.core.history import additions
from conformance.core.http import Exchange, Request, Response
from conformance.core.prompt import HistoryMessage
from conformance.engine.offline import simulated, with_exchanges
from conformance.judging import records
from conformance.judging.provider_case import judge_provider
from conformance.providers import load_provider, provider_names
from conformance.recordings import RecordedTurn
from conformance.results.store import to_json
from conformance.rules.contexts import MessageContext, RequestContext
from conformance.sources.expected import expected_from_wire
from conformance.sources.recorded import PastLiveSource
from conformance.suite import find_scenarios
from tests.protocols.chat.anything import EVERY_KIND, dumped, hung, junk, places, replaced
from tests.protocols.chat.decoding import CHAT, MESSAGE, REQUEST, decode

(SCENARIO,) = find_scenarios(["streaming-tool-call-then-continuation"])
CALL = {"id": "a", "type": "function", "function": {"name": "get_weather", "arguments": '{"a":1}'}, "extra_content": 1}
MESSAGE_FIELDS = {
    "role": "assistant",
    "content": [{"type": "text", "text": "Hi"}, {"type": "thinking", "thinking": [{"text": "Hm"}]}],
    "refusal": None,
    "reasoning_content": "Hm",
    "reasoning": "Hm",
    "reasoning_details": [{"type": "reasoning.text", "index": 0, "text": "Hm", "signature": "s"}],
    "tool_calls": [{"index": 0, **CALL}],
}
USAGE = {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3, "prompt_tokens_details": {"cached_tokens": 1}}
ENVELOPE = {"id": "c", "object": "chat.completion.chunk", "model": "m", "error": None, "base_resp": {"status_code": 0}}
CHUNK = {**ENVELOPE, "choices": [{"index": 0, "delta": MESSAGE_FIELDS, "finish_reason": "tool_calls"}], "usage": USAGE}
BODY = {**ENVELOPE, "choices": [{"index": 0, "message": MESSAGE_FIELDS, "finish_reason": "stop"}], "usage": USAGE}
ASKED = {
    "model": "m",
    "messages": [
        {"role": "user", "content": SCENARIO.turns[0].user, "name": "ada"},
        MESSAGE_FIELDS,
        {"role": "tool", "content": "18", "tool_call_id": "a"},
    ],
    "tools": [{"type": "function", "function": {"name": "get_weather", "parameters": {"required": ["city"]}}}],
    "tool_choice": {"type": "function", "function": {"name": "get_time"}},
    "response_format": {"type": "json_object"},
    "stream": True,
    "stream_options": {"include_usage": True},
    "thinking": {"type": "disabled"},
    "max_tokens": 1,
    "n": 1,
    "stop": ["H"],
}

providers = st.sampled_from(provider_names())
pieces = st.sampled_from(
    [b"data:", b"data: ", b"event: error", b"error:", b":", b"id: 1", b"\n", b"\n\n", b"\r", b"[DONE]", b"\xef\xbb\xbf"]
)


def stream(*chunks):
    return b"".join(b"data: %b\n\n" % dumped(chunk) for chunk in chunks) + b"data: [DONE]\n\n"


def stored(record):
    assert json.loads(to_json(pickle.loads(pickle.dumps(record))))


def judge_everything(response, asked=ASKED, provider="generic", private=False):
    request, provider = Request(dumped(asked)), load_provider(provider)
    recorded_turns = (
        RecordedTurn(1, True, Exchange(request, response)),
        RecordedTurn(1, False, Exchange(request, Response((dumped(BODY),)))),
    )
    case = judge_provider(
        replace(simulated(provider, SCENARIO), recorded_turns=recorded_turns, source=PastLiveSource(), private=private)
    )
    stored(case)

    prompt = CHAT.parse_request(request, provider)
    truth = expected_from_wire(decode(response, provider), prompt.streamed)
    calls = truth.reply.calls
    kept = AppMessage(
        text=truth.reply.text,
        reasoning=truth.reply.reasoning,
        refusal=truth.reply.refusal,
        calls=tuple(call for call in calls if call.args is not None),
        invalid_calls=tuple(call for call in calls if call.args is None),
        usage=truth.reply.usage,
        finish_reason=truth.reply.finish_reason,
        everything=[{extra.path: extra.value} for extra in truth.reply.extras],
    )
    history = [
        *additions(SCENARIO.turns[0], []),
        HistoryMessage.of(truth.reply),
        HistoryMessage("tool", "18", call_id="a"),
    ]
    broken = [REQUEST.judge(RequestContext(request, prompt, provider, SCENARIO, SCENARIO.turns[1], history, True, "m"))]
    broken += [MESSAGE.judge(MessageContext(got, truth, provider, SCENARIO.turns[0])) for got in (AppMessage(), kept)]
    findings = [rule.finding(1, private) for each in broken for rule in each.values()]
    stored([records.got_record(kept), *findings])
    for finding in (*findings, *case.findings):
        assert f"{finding.summary}{finding.expected}{finding.actual}".isprintable()
    # Whatever the provider did, an adapter that hands on our own reading has changed nothing.
    assert set(broken[-1]) <= {
        "message.error-swallowed",
        "message.cut-stream",
        "message.tool-id-usable",
        "message.filtered-call",
    }


@given(
    body=st.lists(pieces | st.binary(max_size=8) | junk.map(dumped) | st.just(dumped(CHUNK))).map(b"".join),
    status=st.sampled_from([200, 200, 302, 400, 500]),
    content_type=st.sampled_from(["", "text/event-stream", "application/json"]),
    ending=st.sampled_from(["complete", "cut", "stall", "hold"]),
    private=st.booleans(),
)
def test_any_bytes(body, status, content_type, ending, private):
    judge_everything(Response((body,), status, {"content-type": content_type}, ending), private=private)


@given(chunks=st.lists(hung(CHUNK), min_size=1, max_size=3), provider=providers, private=st.booleans())
@example(chunks=[{"choices": [{"delta": {"\x1b[2J\n\ud83d": 1}}]}], provider="generic", private=False)
def test_any_chunks(chunks, provider, private):
    judge_everything(Response((stream(*chunks),)), provider=provider, private=private)


@given(body=hung(BODY), asked=hung(ASKED), provider=providers, private=st.booleans())
def test_any_body_and_request(body, asked, provider, private):
    judge_everything(Response((dumped(body),)), asked, provider, private)


@given(st.lists(st.fixed_dictionaries({}, optional={
    "index": st.integers(0, 2) | junk,
    "id": st.sampled_from(["a", "b", "", None]),
    "function": st.fixed_dictionaries({}, optional={
        "name": st.sampled_from(["f", "g", "", None]),
        "arguments": st.sampled_from(["", "{", "}", "{}", '{"a":', '"\\', '"', "1}", "NaN}"]) | junk,
    }),
})))  # fmt: skip
def test_any_tool_fragments(fragments):
    chunks = [{"choices": [{"delta": {"tool_calls": [fragment]}}]} for fragment in fragments]

    judge_everything(Response((stream(*chunks, {"choices": [{"delta": {}, "finish_reason": "tool_calls"}]}),)))


@pytest.mark.slow
@pytest.mark.parametrize("value", EVERY_KIND, ids=ascii)
def test_each_kind_of_value_in_every_place(value):
    for path in places(CHUNK):
        judge_everything(Response((stream(replaced(CHUNK, path, value)),)))
    for path in places(ASKED):
        judge_everything(Response((dumped(BODY),)), replaced(ASKED, path, value), "mistral")


@given(cut=st.integers(0, 4000), provider=providers)
def test_a_stream_that_is_cut_anywhere_before_its_finish_reason_has_to_raise(cut, provider):
    setup = with_exchanges(simulated(load_provider(provider), SCENARIO))
    whole = decode(setup.recorded_turns[0].exchange.response)
    finish = whole.frames[whole.finishes[0][0] - 1]
    body = whole.response.body[: cut % (finish.end - len(b"}\n\n"))]

    decoded = decode(Response((body,), headers={"content-type": "text/event-stream"}))

    assert expected_from_wire(decoded, True).raises == "must"
