"""Judges the response that a gateway returned, against the one that its upstream gave."""

import re
from dataclasses import replace

from conformance.core.app_message import AppMessage
from conformance.core.decoded import DecodedResponse
from conformance.core.json_values import encode, mapping, parse_json
from conformance.core.reply import ReasoningPart, Reply, ToolCall
from conformance.modes.gateway.gateway_turn import GatewayTurn, fixed_values
from conformance.modes.gateway.judge_request import renamed_ids
from conformance.modes.gateway.reply_rules import REPLY_RULES
from conformance.modes.gateway.translation import vocabulary
from conformance.rules import catalogue
from conformance.rules.contexts import DeliveryContext, Expected, MessageContext, ResponseContext
from conformance.rules.registry import BrokenRule, Rule
from conformance.sources.expected import expected_from_wire


def judge_reply(seen: GatewayTurn) -> list[BrokenRule]:
    message = _message_rules(seen)
    subjects = {each.rule.subject for each in message}
    if "hidden failure" in subjects:
        return message
    if "calls" in subjects:  # the finish reason and the bytes follow from it
        return [each for each in message if each.rule.subject != "finish"]
    found = [*message, *REPLY_RULES.judge(seen).values()]
    wire = (each for each in _wire_rules(seen) if not _is_explained(each.rule, found, seen))
    return [*found, *wire, *_repeated_request(seen)]


def _is_explained(wire_rule: Rule, found: list[BrokenRule], seen: GatewayTurn) -> bool:
    """What has been found of the content also shows in the bytes, and is one cause."""
    ids, capability = {each.rule.id for each in found}, catalogue()[wire_rule.id].capability
    if capability == "usage" and not seen.expected.decoded.as_sent.usage and seen.forwarded.prompt.wants_usage:
        return True  # there was none to pass on
    if wire_rule.subject in ("finish", "arguments") and any(each.rule.subject == "finish" for each in found):
        return True
    # `streaming` holds the rules on framing, which no loss of content explains.
    return capability != "streaming" and any(catalogue()[id].capability == capability for id in ids)


def as_message(decoded: DecodedResponse, reply: Reply) -> AppMessage:
    """What a client that loses nothing would make of a response."""
    if expected_from_wire(decoded, decoded.streamed).raises == "must":
        return AppMessage(
            raised="an error" if reply.error is not None else "a broken response", error=reply.error or ""
        )
    return AppMessage.of(reply, decoded)


def _message_rules(seen: GatewayTurn) -> list[BrokenRule]:
    """A gateway may leave the provider's dialect as it is, or translate it, so the best of the readings counts."""
    expected, upstream, output = seen.expected, seen.expected.decoded, seen.returned
    readings = [
        (expected.reply, upstream.reply, output.reply),
        (expected.reply, upstream.reply, output.as_sent),
        (upstream.as_sent, upstream.as_sent, output.as_sent),
        *((each, each, output.reply) for each in upstream.alternatives),
    ]
    extras, outcomes = fixed_values(upstream), []
    for right, went_in, came_out in readings:
        outcomes.append(_compare(seen, replace(expected, reply=replace(right, extras=extras)), went_in, came_out))
        if not outcomes[-1]:
            break
    return min(outcomes, key=len)


def _compare(seen: GatewayTurn, expected: Expected, went_in: Reply, came_out: Reply) -> list[BrokenRule]:
    if seen.pair.loses("broken-arguments"):
        came_out = came_out.with_calls(map(_as_written, came_out.calls))

    def broken(wanted: Expected, got: AppMessage, kept_waiting: bool) -> dict[str, BrokenRule]:
        context = MessageContext(got, wanted, seen.forwarded.provider, seen.step.turn, kept_waiting, "gateway")
        return seen.pair.upstream.rules.message.judge(context, lambda rule: _applies(rule, seen, came_out))

    found = broken(_as_allowed(seen, expected, came_out), as_message(seen.returned, came_out), seen.kept_waiting)
    # These are duties of a client, such as not running a filtered call. Passing the reply on to it is right.
    passed_on = broken(expected, as_message(expected.decoded, went_in), False) if found else {}
    return [each for id, each in found.items() if id not in passed_on]


def _as_written(call: ToolCall) -> ToolCall:
    """Where arguments have to be an object, a cut call may come out with none. It may not come out mended."""
    args = mapping(parse_json(call.raw))
    return replace(call, args=args) if args and call.args is None else call


def _applies(rule: Rule, seen: GatewayTurn, came_out: Reply) -> bool:
    if not seen.pair.is_held_to(rule):
        return False
    if rule.subject == "hidden failure":
        return came_out.finish != "other"  # a finish reason such as `error` reports the failure
    if rule.subject == "exception":
        return not any(catalogue()[each.id].level == "must" for each in seen.upstream_faults)
    if rule.subject == "finish":
        return not _finish_means_the_same(seen, came_out)
    # Where only the provider can be at fault, the scenario knows no right reading, and a repair changes the content.
    return seen.forwarded.scenario.judges != "provider"


def _finish_means_the_same(seen: GatewayTurn, came_out: Reply) -> bool:
    said, decoded = seen.expected.reply, seen.expected.decoded
    if not seen.pair.translates and not seen.upstream_breaks("finish"):
        return False  # nothing calls for another word
    kinds = {
        said.finish or decoded.as_sent.finish,
        *map(decoded.kind_of, seen.expected.finish_reasons - {said.finish_reason}),
    }
    if said.finish_reason in vocabulary().words_for_stop:
        return came_out.finish in ("stop", "other")
    if "other" in kinds:  # a vendor's own word, which is a failure if a client may raise
        return seen.expected.raises is None or came_out.finish not in ("stop", "tool_calls", None)
    if kinds & {"stop", "tool_calls"}:
        kinds.add("tool_calls" if said.calls else "stop")
    if said.refusal or came_out.refusal:
        kinds |= {"stop", "content_filter"} if kinds & {"stop", "content_filter"} else set()
    return came_out.finish in kinds or ("paused" in kinds and seen.pair.loses("paused"))


def _as_allowed(seen: GatewayTurn, expected: Expected, came_out: Reply) -> Expected:
    """What should come out, given the limits of the translation and the new ids that the gateway is free to give."""
    reply, pair = expected.reply, seen.pair
    ids = renamed_ids(*([call.id for call in each.calls] for each in (reply, came_out)))
    reply = reply.with_calls(replace(_as_sent(call), id=ids.get(call.id, call.id)) for call in reply.calls)
    if not pair.client.supports("cut-call") and came_out.finish not in ("stop", "tool_calls"):  # that tells of the cut
        whole = (part for part in reply.parts if not (isinstance(part, ToolCall) and part.args is None))
        reply = replace(reply, parts=tuple(whole))
    if reply.usage:
        usage = {name: count for name, count in reply.usage.items() if not pair.loses(f"usage-{name}")}
        if seen.upstream_breaks("usage total") and "total" in (came_out.usage or {}):
            usage["total"] = (came_out.usage or {})["total"]
        reply = replace(reply, usage=usage)
    if not reply.reasoning and came_out.reasoning and encode(came_out.reasoning) in expected.decoded.response.body:
        # It was in a vendor's field, which the gateway knows and we do not.
        reply = replace(reply, parts=(ReasoningPart(came_out.reasoning), *reply.parts))
    if pair.translates and _only_sets_apart(came_out.reasoning, expected.decoded):
        others = (part for part in reply.parts if not isinstance(part, ReasoningPart))
        reply = replace(reply, parts=(ReasoningPart(came_out.reasoning), *others))
    return replace(expected, reply=reply)


def _only_sets_apart(reasoning: str, said: DecodedResponse) -> bool:
    """Whether it is the reply's several pieces of reasoning, joined into one text with whitespace between them."""
    pieces = [piece for part in said.reply.reasoning_parts for piece in said.pieces_of(part) if piece]
    return len(pieces) > 1 and re.fullmatch(r"\s*".join(map(re.escape, pieces)), reasoning) is not None


def _as_sent(call: ToolCall) -> ToolCall:
    """A call may be cut only by its finish reason, with arguments that are whole JSON. Those may come out as such."""
    args = parse_json(call.raw)
    return replace(call, repair=args) if call.args is None and isinstance(args, dict) else call


def _wire_rules(seen: GatewayTurn) -> list[BrokenRule]:
    """The gateway's own output, judged as a provider's would be."""
    context = ResponseContext(seen.returned, seen.client_dialect, seen.asked, seen.step.turn)
    passed_on = {each.id for each in seen.upstream_faults}
    return [
        each
        for id, each in seen.pair.client.rules.wire.judge(context).items()
        if id not in passed_on and (seen.both_succeeded or each.rule.subject == "error response")
    ]


def _repeated_request(seen: GatewayTurn) -> list[BrokenRule]:
    """Retrying a failure is a gateway's job. Asking again after a sound reply pays for it twice."""
    if seen.expected.raises or seen.upstream_faults:
        return []
    context = DeliveryContext(AppMessage(), seen.pair.upstream.path, [], replies=seen.tries)
    return list(seen.pair.upstream.rules.delivery.judge(context).values())
