"""`gateway.request-*`: what has to reach the upstream because the client sent it, whatever the provider requires."""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import compact, includes, mapping
from conformance.core.prompt import Prompt
from conformance.modes.gateway.gateway_turn import GatewayTurn, signatures
from conformance.modes.gateway.translation import HEADERS_SCENARIO, parameters, translation_of
from conformance.protocols.registry import PROTOCOLS
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach, RuleSet

REQUEST_RULES: RuleSet[GatewayTurn] = RuleSet()


@REQUEST_RULES.rule("gateway.request-parameter")
def parameter(seen: GatewayTurn) -> Breach | None:
    client, upstream, body = seen.pair.client, seen.pair.upstream, seen.forwarded.request.json
    for each in filter(seen.pair.carries, parameters().values()):
        sent, arrived = each.read(client, seen.sent.json), each.read(upstream, body)
        if sent is None or includes(each.default(upstream) if arrived is None else arrived, sent):
            continue
        if seen.pair.translates and arrived is None and each.has_equivalent_in(upstream, body):
            continue
        summary = f"The parameter `{each.name(client)}` was {'dropped' if arrived is None else 'changed'}."
        return Breach(summary, each.shown(client, sent), each.shown(upstream, arrived))
    return None


@REQUEST_RULES.rule("gateway.request-added")
def added(seen: GatewayTurn) -> Breach | None:
    for name, value in _additions(seen):
        return Breach(f"The request gained {name}, which the client did not send.", "nothing", compact(value))
    return None


def _additions(seen: GatewayTurn) -> Iterator[tuple[str, Any]]:
    """What the gateway added that changes the model's answer."""
    client, upstream = seen.pair.client, seen.pair.upstream
    for each in (each for each in parameters().values() if each.steers):
        arrived = each.read(upstream, seen.forwarded.request.json)
        if each.read(client, seen.sent.json) is None and arrived not in (
            None,
            *map(each.default, PROTOCOLS.values()),
        ):
            yield f"`{each.name(upstream)}`", each.as_written(upstream, arrived)
    due, prompt = seen.expected_request.prompt, seen.forwarded.prompt
    if len(prompt.tools) > len(due.tools):
        yield "a tool", prompt.tool_names
    for tool, arrived in zip(due.tools, prompt.tools, strict=False):
        schema, other = tool.get("parameters"), arrived.get("parameters")
        if mapping(schema).get("properties") and schema != other and includes(other, schema):
            yield "keywords in a tool's schema", other
    if prompt.max_tokens is not None and due.max_tokens is None:
        yield "a token cap", prompt.max_tokens
    if prompt.stop and not due.stop:
        yield "stop sequences", prompt.stop
    if mapping(prompt.response_format).get("type", "text") != "text" and not seen.asked.response_format:
        yield "a response format", prompt.response_format


@REQUEST_RULES.rule("gateway.request-header")
def header(seen: GatewayTurn) -> Breach | None:
    """Only in a scenario of its own, since a gateway treats the headers of all requests alike."""
    if seen.forwarded.scenario.id != HEADERS_SCENARIO:
        return None
    pair = seen.pair
    optional = {} if pair.translates else translation_of(pair.client).headers
    for name, value in {**optional, **pair.upstream.auth("")}.items():
        arrived = seen.forwarded.request.headers.get(name, "")
        if value not in map(str.strip, arrived.split(",")):  # a gateway may add values of its own
            summary = f"The header `{name}` was {'changed' if arrived else 'dropped'}."
            return Breach(summary, f"{name}: {value}", f"{name}: {arrived}" if arrived else "nothing")
    return None


@REQUEST_RULES.rule("gateway.request-stream")
def stream(seen: GatewayTurn) -> Breach | None:
    if seen.asked.streamed and not seen.forwarded.prompt.streamed:
        return Breach("A stream was asked for, and the upstream was not asked for one.", "a stream", "no stream")
    return None


@REQUEST_RULES.rule("gateway.request-usage")
def usage(seen: GatewayTurn) -> Breach | None:
    """Only where the scenario is about usage: it would otherwise repeat on every streamed case."""
    turn, provider = seen.step.turn, seen.forwarded.provider
    needed = provider.usage.on_request and "stream_options" not in provider.refuses and seen.asked.wants_usage
    if needed and turn.reply.usage and not turn.written and not seen.forwarded.prompt.wants_usage:
        return Breach("The client wants usage, and the upstream was not asked for it.", "a request for it", "nothing")
    return None


@REQUEST_RULES.rule("gateway.request-echo", subject="echo text")
def echo(seen: GatewayTurn) -> Breach | None:
    facts, arrived = seen.forwarded.provider.echo, _assistant_texts(seen.forwarded.prompt)
    for message in seen.expected_request.prompt.messages:
        unwanted = facts.level == "never" or not facts.forbidden.keys().isdisjoint(message.echoed)
        if _without_spaces(message.reasoning) not in arrived and not unwanted:
            return Breach(
                "Reasoning that the client sent back was dropped or changed.", Quoted(message.reasoning), "none"
            )
    return None


def _assistant_texts(prompt: Prompt) -> str:
    """Wherever the reasoning may be. The shared rules say whether that is the right place, and check its spaces."""
    return "".join(_without_spaces(each.reasoning + each.text) for each in prompt.messages if each.role == "assistant")


def _without_spaces(text: str) -> str:
    return "".join(text.split())


@REQUEST_RULES.rule("gateway.request-signature", unless=("gateway.request-echo",))
def signature(seen: GatewayTurn) -> Breach | None:
    if not signatures(part for message in seen.asked.messages for part in message.parts):
        return None  # it was lost on its way to the client, which `gateway.signature` reports
    issued = signatures(part for message in seen.history if message.said for part in message.said.parts)
    arrived, due = (compact(each.request.json) for each in (seen.forwarded, seen.expected_request))
    # What the client sends may be the gateway's own wrapping of a signature, which it then has to undo.
    wrapped = not any(compact(each) in due for each in issued)
    for each in issued:
        if compact(each) not in arrived and (wrapped or compact(each) in due):
            return Breach("A signature did not get back to the upstream.", Quoted(each), "none, or another")
    return None


@REQUEST_RULES.rule("gateway.request-tool-error")
def tool_error(seen: GatewayTurn) -> Breach | None:
    sent, arrived = (
        sum(message.failed for message in each.prompt.messages) for each in (seen.expected_request, seen.forwarded)
    )
    if arrived < sent:
        return Breach("A tool result lost its error mark.", "a failed tool", "a result like any other")
    return None
