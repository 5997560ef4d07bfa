"""Hand-made replies of a real provider, judged as a live run judges them."""

from dataclasses import replace
from pathlib import Path

from conformance.core.http import Exchange, Response
from conformance.core.reply import Reply, ToolCall
from conformance.engine.offline import simulated, with_exchanges
from conformance.judging.echo_probes import probe_name
from conformance.judging.provider_case import judge_provider
from conformance.protocols.chat.render import DONE_FRAME, Renderer
from conformance.providers import load_provider
from conformance.recordings import RecordedTurn
from conformance.sources.recorded import PastLiveSource
from conformance.suite import find_scenarios

USAGE = {"input": 10, "output": 5, "total": 15}


def says(text="Paris.", *calls, **fields):
    calls = tuple(ToolCall(f"call_{n}", name, None, raw) for n, (name, raw) in enumerate(calls))
    return Reply.of(text, calls=calls, **{"usage": USAGE, "finish_reason": "tool_calls" if calls else "stop", **fields})


def response(reply, streamed=False, provider="generic"):
    renderer = Renderer(load_provider(provider))
    return Response((*renderer.stream(reply), DONE_FRAME) if streamed else (renderer.body(reply),))


def judged(scenario, plain=None, streamed=None, probes=(), provider="generic", private=False):
    """The provider case of a conversation whose first turn got these replies or responses, and right ones otherwise."""
    (found,) = find_scenarios([scenario])
    setup = with_exchanges(simulated(load_provider(provider), found))
    recorded_turns = []
    for recorded_turn in setup.recorded_turns:
        given = (streamed if recorded_turn.streamed else plain) if recorded_turn.turn == 1 else None
        given = response(given, recorded_turn.streamed, provider) if isinstance(given, Reply) else given
        recorded_turns.append(
            replace(recorded_turn, exchange=replace(recorded_turn.exchange, response=given)) if given else recorded_turn
        )
    recorded_turns += [replace(probe, turn=recorded_turns[-1].turn) for probe in probes]
    return judge_provider(
        replace(setup, source=PastLiveSource(), recorded_turns=tuple(recorded_turns), private=private)
    )


def both(scenario, reply, **more):
    return judged(scenario, reply, reply, **more)


def probe(channel, prompt_tokens=None, foreign_ids=False):
    """A continuation with its reasoning in that field. Without a count, it was refused."""
    usage = {"input": prompt_tokens, "output": 1, "total": (prompt_tokens or 0) + 1}
    answer = response(says(usage=usage)) if prompt_tokens else Response((b'{"error":{"message":"No."}}',), 400)
    return RecordedTurn(0, False, Exchange(None, answer), probe_name(channel, foreign_ids))


def edited(old, new, reply=None, scenario="plain-answer"):
    """The case in which the bytes `old` of a right stream arrive as `new`."""
    reply = reply or says()
    body = response(reply, True, "generic").body
    assert old in body
    return judged(scenario, reply, Response((body.replace(old, new),)))


LOOP = "streaming-tool-call-then-continuation"
EXPECTS_ARGUMENTS = Path(__file__).with_name("expects-arguments.yaml")
THOUGHT = says(reasoning="Hm.")

# The rule, a case that breaks it alone, and the nearest case that breaks none.
EXAMPLES = [
    (
        "model.tool-calls",
        lambda: both("single-tool-call", says("It is sunny.")),
        lambda: both("single-tool-call", says("", ("get_weather", '{"city": "Bern"}'), ("get_weather", "{}"))),
    ),
    (
        "model.text",
        lambda: both("stop-sequence", says("It is ")),
        lambda: both("stop-sequence", says("The ANSWER is ")),
    ),
    (
        "model.reasoning",
        lambda: both("reasoning-then-answer", says()),
        lambda: both("plain-answer", says()),
    ),
    (
        "model.finish-reason",
        lambda: both("token-cap", says()),
        lambda: both("token-cap", says(finish_reason="length")),
    ),
    (
        "model.tool-arguments",
        lambda: both(str(EXPECTS_ARGUMENTS), says("", ("transfer", '{"amount": true}'))),
        lambda: both(str(EXPECTS_ARGUMENTS), says("", ("transfer", '{"amount": 1.0, "to": "Ada"}'))),
    ),
    (
        "wire.forms-agree",
        lambda: judged("plain-answer", THOUGHT, response(THOUGHT, True, "ollama")),
        lambda: judged("plain-answer", THOUGHT, says("Another sample, with no reasoning.")),
    ),
    (
        "wire.forms-agree",
        lambda: judged("plain-answer", says(), says(usage={"input": 20, "output": 5, "total": 25})),
        lambda: judged("plain-answer", says(), says(usage={"input": 10, "output": 9, "total": 19})),
    ),
    (
        "wire.thinking-on",
        lambda: both("thinking-on", says(), provider="deepseek"),
        lambda: both("thinking-on", THOUGHT, provider="deepseek"),
    ),
    (
        "wire.echo-arrives",
        lambda: judged(LOOP, probes=[probe(None, 80), probe("reasoning_content", 80), probe("reasoning", 80)]),
        lambda: judged(LOOP, probes=[probe(None, 80), probe("reasoning_content", 80), probe("reasoning", 86)]),
    ),
    (
        "wire.echo-any-id",
        lambda: judged(LOOP, probes=[probe(None, 80), probe(None, foreign_ids=True)]),
        lambda: judged(LOOP, probes=[probe(None), probe(None, foreign_ids=True)]),
    ),
    (
        "wire.json",
        lambda: edited(b'"finish_reason":"stop"}', b'"finish_reason":"stop"'),
        lambda: edited(b'"finish_reason":"stop"}', b'"finish_reason":\ndata: "stop"}'),
    ),
    (
        "wire.json",
        lambda: edited(b'"total_tokens":15}', b'"total_tokens":15'),
        lambda: edited(b'"total_tokens":15}', b'"total_tokens":15,"cost":0.1}'),
    ),
    (
        "wire.choices",
        lambda: edited(b'"index":0,"delta":{"content"', b'"index":1,"delta":{"content"'),
        lambda: edited(b'"index":0,', b'"index":0,"seed":1,'),
    ),
    (
        "wire.choices",
        lambda: edited(b'"choices":[],', b'"choices":null,'),
        lambda: edited(b'"choices":[],', b'"choices":[],"obfuscation":"x",'),
    ),
    (
        "wire.type",
        lambda: judged("plain-answer", says(usage={"input": 41, "output": -1, "total": 40})),
        lambda: judged("plain-answer", says(usage={"input": 41, "output": 1, "total": 42})),
    ),
    (
        "wire.json-mode",
        lambda: both("json-mode", says('"Paris"')),
        lambda: both("json-mode", says('\n{"capital": "Paris"} ')),
    ),
    (
        "model.tool-arguments-json",
        lambda: both("single-tool-call", says("", ("get_weather", '{"city": NaN}'))),
        lambda: both("single-tool-call", says("", ("get_weather", ' {"city": "NaN"}'))),
    ),
    (
        "wire.tool-offered",
        lambda: both("tool-choice-required", says("", ("get_capital", "{}"))),
        lambda: both("tool-choice-required", says("", ("search", "{}"))),
    ),
    (
        "wire.tool-choice",
        lambda: both("tool-choice-named", says("", ("get_weather", "{}"))),
        lambda: both("tool-choice-named", says("", ("get_time", "{}"), finish_reason="stop")),
    ),
]
