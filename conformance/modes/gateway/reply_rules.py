"""`gateway.*`: what has to come out of a gateway as it went in, beyond what an application's message holds."""

from dataclasses import replace
from itertools import groupby

from conformance.core.json_values import compact
from conformance.core.reply import ReasoningPart, Reply, TextPart, ToolCall
from conformance.modes.gateway.error_rules import ERROR_RULES
from conformance.modes.gateway.gateway_turn import GatewayTurn, fixed_values, signatures
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach, RuleSet
from conformance.rules.tracing import Holder, traces_in

REPLY_RULES: RuleSet[GatewayTurn] = RuleSet(ERROR_RULES)

_TOTALS = ("input", "output", "total")


@REPLY_RULES.rule("gateway.signature")
def signature(seen: GatewayTurn) -> Breach | None:
    said = signatures(filter(seen.carries_signature_of, seen.expected.decoded.as_sent.parts))
    got = signatures(seen.returned.as_sent.parts)
    # A gateway may wrap signatures, even several in one. Whether it unwraps them again shows in the next request.
    if seen.both_succeeded and set(got) < set(said):
        return Breach("A signature was lost.", Quoted(said), Quoted(got or None))
    return None


@REPLY_RULES.rule("gateway.part-order", ends_conversation=True)
def part_order(seen: GatewayTurn) -> Breach | None:
    if not seen.both_succeeded or seen.pair.loses("part-order") or seen.upstream_faults:
        return None
    said, got = _order(seen.expected.decoded.reply), _order(seen.returned.reply)
    if said != got and set(said) == set(got):  # what is missing altogether has its own rule
        return Breach("The parts of a reply came out in another order.", ", ".join(said), ", ".join(got))
    return None


def _order(reply: Reply) -> list[str]:
    kinds = (
        "call" if isinstance(part, ToolCall) else "text" if isinstance(part, TextPart) else "reasoning"
        for part in reply.parts
        if isinstance(part, ToolCall) or (isinstance(part, TextPart | ReasoningPart) and part.text)
    )
    return [kind for kind, _ in groupby(kinds)]


@REPLY_RULES.rule("gateway.usage-invented")
def usage_invented(seen: GatewayTurn) -> Breach | None:
    said, got = seen.expected.decoded.as_sent.usage, seen.returned.as_sent.usage
    if not seen.both_succeeded or not got:
        return None
    if not said:
        required = seen.pair.loses("no-usage") and not any(got.values())
        return None if required else Breach("Usage was made up.", "no usage", compact(dict(got)))
    if invented := {name: count for name, count in got.items() if count and name not in (*said, *_TOTALS)}:
        return Breach("A detail of the usage was made up.", f"no count of {', '.join(invented)}", compact(invented))
    return None


@REPLY_RULES.rule("gateway.refusal-invented")
def refusal_invented(seen: GatewayTurn) -> Breach | None:
    said, got = seen.expected.reply, seen.returned.reply.refusal
    if seen.both_succeeded and got and not said.refusal and said.finish != "content_filter":
        return Breach("A refusal was made up.", "no refusal", Quoted(got))
    return None


@REPLY_RULES.rule("gateway.refusal-as-text")
def refusal_as_text(seen: GatewayTurn) -> Breach | None:
    said, got = seen.expected.reply.refusal, seen.returned.reply
    if said and not got.refusal and said in got.text and not seen.pair.loses("refusal"):
        return Breach("A refusal came out as an ordinary answer.", "a refusal", Quoted(got.text))
    return None


@REPLY_RULES.rule("gateway.field-invented")
def field_invented(seen: GatewayTurn) -> Breach | None:
    """Fields of the specification that no rule compares, such as citations. A gateway may add fields of its own."""
    if seen.pair.translates or not seen.both_succeeded:
        return None
    output, said = seen.returned, Holder([chunk.data for chunk in seen.expected.decoded.chunks])
    extras = tuple(each for each in fixed_values(output) if each.origin == "specification")
    for trace in traces_in(replace(output.reply, extras=extras)):
        if not said.has(trace):
            return Breach(f"The value of `{trace.name}` was made up.", "nothing", Quoted({trace.path: trace.text}))
    return None


@REPLY_RULES.rule("gateway.block-invented")
def block_invented(seen: GatewayTurn) -> Breach | None:
    """A translation may turn the upstream's own fields into blocks, so only a reply that has none shows this."""
    upstream, made_up = seen.expected.decoded, [part.kind for part in seen.returned.as_sent.other_parts]
    has_more = upstream.as_sent.other_parts or any(
        each.origin != "vendor envelope" for each in upstream.inventory.extras
    )
    if seen.both_succeeded and made_up and not has_more:
        return Breach("A block was made up.", "only text, reasoning and calls", Quoted(made_up))
    return None


@REPLY_RULES.rule("gateway.partial-reply")
def partial_reply(seen: GatewayTurn) -> Breach | None:
    """The client has shown or stored what came before the failure. The gateway may hold back the end of it."""
    upstream, got = seen.expected.decoded, seen.returned.as_sent
    if seen.expected.raises != "must" or not upstream.streamed:
        return None
    if not any(each.text.startswith(got.text) for each in (upstream.as_sent, upstream.reply)):
        return Breach("The text before a failure was changed.", Quoted(upstream.as_sent.text), Quoted(got.text))
    for said, call in zip(upstream.as_sent.calls, got.calls, strict=False):
        if said.args is None and call.args:
            return Breach("A call that a failure cut short was mended.", Quoted(said.raw), Quoted(call.raw))
    return None


@REPLY_RULES.rule("gateway.candidates")
def candidates(seen: GatewayTurn) -> Breach | None:
    if seen.asked.candidates < 2 or seen.pair.translates or not seen.both_succeeded:
        return None
    said, got = seen.expected.decoded.candidates(), seen.returned.candidates()
    for index, candidate in said.items():
        if got.get(index) != candidate:
            return Breach("One of several candidates was lost or changed.", Quoted(candidate), Quoted(got.get(index)))
    return None
