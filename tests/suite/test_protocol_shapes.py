"""In Messages and Responses, each habit of a simulated provider is one that the real provider was recorded to have."""

from collections import defaultdict

import pytest

from conformance.core.http import Response
from conformance.core.json_values import mapping
from conformance.engine.offline import simulated, with_exchanges
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider, provider_names
from conformance.suite import find_scenarios
from tests.protocols.messages.samples import real_exchanges as real_messages
from tests.protocols.responses.real_traffic import real_exchanges as real_responses
from tests.suite.test_shapes import keys

RECORDED = {
    "messages": "anthropic dashscope llamacpp minimax moonshot ollama opencode openrouter vllm",
    "responses": "azure deepseek llamacpp lmstudio ollama openai openrouter xai",
}
PAIRS = [(protocol, name) for protocol, names in RECORDED.items() for name in names.split()]

# Where the recordings do not show what the provider does in our scenarios. An entry that stops differing fails too.
EXCEPTIONS = {
    # Every recorded call was forced, and only a forced call is known to end in `end_turn`.
    ("messages", "dashscope"): {"finish of a call"},
    ("messages", "vllm"): {"finish of a call"},
    # It starts with an estimate, and we with 0. Either way only the last count is right.
    ("messages", "ollama"): {"input counted at the start"},
    # These are declared departures, each played by a scenario of its own so that it hides no other fault.
    ("messages", "openrouter"): {"[DONE]"},
    ("responses", "openrouter"): {"[DONE]", "event names"},
    ("responses", "lmstudio"): {"pieces of arguments"},
}


def argument_pieces(decoded):
    """`none`, `one` or `several`, for each call."""
    events = [chunk.data for chunk in decoded.chunks]
    pieces = sum(bool(mapping(each.get("delta")).get("partial_json")) for each in events)
    pieces += sum(each.get("type") == "response.function_call_arguments.delta" for each in events)
    return "several" if pieces > len(decoded.reply.calls) else "one" if pieces else "none"


def habits(decoded):
    """What a client has to cope with, as pairs of an aspect and its value. This reply may not show every aspect."""
    reply = decoded.reply
    yield from (
        ("count", key)
        for usage in decoded.usages
        for key in keys({name: count for name, count in usage.data.items() if count is not None})
    )
    yield from (("reasoning", (reply.channels, part.signed)) for part in reply.reasoning_parts if part.text)
    if reply.calls and reply.finish != "length":
        yield "finish of a call", reply.finish_reason
    if decoded.streamed and any(call.args for call in reply.calls):
        yield "pieces of arguments", argument_pieces(decoded)
    if decoded.streamed and len(decoded.usages) > 1:
        yield "input counted at the start", bool(decoded.usages[0].data.get("input_tokens"))
        yield "input counted at the end", "input_tokens" in decoded.usages[-1].data
    if decoded.streamed:
        yield "ping", any(chunk.data.get("type") == "ping" for chunk in decoded.chunks)
    if decoded.streamed and decoded.response.framed:
        yield "event names", any(frame.event for frame in decoded.frames)
        yield "comments", b"\n:" in b"\n" + decoded.response.body
        yield "[DONE]", decoded.response.body.rstrip().endswith(b"[DONE]")


def by_aspect(protocol, provider, responses):
    found = defaultdict(set)
    for decoded in (PROTOCOLS[protocol].decode(each, provider.in_protocol(protocol)) for each in responses):
        for aspect, value in habits(decoded) if decoded.reply.error is None else ():
            found[aspect].add(value)
    return found


@pytest.fixture(scope="module")
def recorded(shared):
    """The responses, by protocol and host."""
    found = defaultdict(list)
    for name, exchange, _ in real_messages(shared):
        found["messages", name.split("/")[1]].append(exchange.response)
    for name, _, exchange, _ in real_responses(shared):
        found["responses", name.split("/")[0]].append(exchange.response)
    for path in (shared / "engines/native-captures").glob("*.sse"):
        host, protocol = path.stem.split("-")
        found[protocol, host].append(Response((path.read_bytes(),)))
    return found


def test_every_provider_with_a_recording_is_compared(recorded):
    assert sorted(pair for pair in recorded if pair[1] in provider_names()) == PAIRS


@pytest.mark.parametrize(("protocol", "name"), PAIRS)
def test_the_simulation_has_only_recorded_habits(protocol, name, recorded):
    provider = load_provider(name)
    scenarios = find_scenarios(["streaming-tool-call-then-continuation", "usage-counts"])
    setups = [with_exchanges(simulated(provider, each, PROTOCOLS[protocol])) for each in scenarios]
    sent = by_aspect(protocol, provider, [turn.exchange.response for each in setups for turn in each.recorded_turns])
    real = by_aspect(protocol, provider, recorded[protocol, name])

    compared = sent.keys() & real.keys()
    unseen = {aspect: values for aspect in compared if (values := sent[aspect] - real[aspect])}

    assert unseen.keys() == EXCEPTIONS.get((protocol, name), set()), unseen
    assert {"count", "ping"} <= compared
