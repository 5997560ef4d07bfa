"""What was seen of the failing turn, as plain data that can be edited and judged again."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.http import Request
from conformance.core.json_values import compact, encode
from conformance.core.prompt import prompt_for
from conformance.core.reply import ToolCall
from conformance.drivers.registry import REFERENCE
from conformance.engine.case_runner import CaseRunner
from conformance.judging.turn_judge import ObservedTurn
from conformance.modes.repro.fault import Fault
from conformance.rules.contexts import DeliveryContext, Expected, MessageContext
from conformance.rules.registry import RuleSet

Observation = dict[str, Any]
"""`paths`, `headers` and `request` are what the adapter sent. The other keys are what the application got."""


def observed(fault: Fault, seen: ObservedTurn) -> Observation:
    request = seen.tapped.request if seen.tapped else Request(b"")
    named = [header.name.lower() for header in fault.job.setup.provider.headers]
    return {
        "paths": [each.request.path for each in seen.requests],
        "headers": {name: request.headers[name] for name in named if name in request.headers},
        "request": request.json,
        **_of_message(seen.got),
        "kept_waiting": bool(seen.tapped and seen.tapped.answer.kept_waiting),
    }


def ideals(runner: CaseRunner, fault: Fault) -> Iterator[Observation]:
    """What a faultless adapter would have shown: first by the wire's own word, then by the reference adapter's."""
    setup, step = fault.job.setup, fault.last.step
    prompt = prompt_for(setup.scenario, step.turn, step.history, fault.job.call_path.streams(step.turn), setup.thinking)
    request = setup.protocol.build_request(replace(prompt, model=setup.requested_model), setup.provider)
    yield observed(fault, fault.last) | {
        "paths": [request.under(setup.protocol.path.version).path],
        "headers": {each.name.lower(): each.value or "an id" for each in setup.provider.headers},
        "request": request.json,
        **(_of_message(_faultless_message(fault.last.expected)) if fault.last.expected else {}),
        "kept_waiting": False,
    }
    job = replace(fault.job, adapter=REFERENCE, via="stream" if fault.job.call_path.streamed else "invoke")
    for seen in runner.converse(job)[0][0].judge.turns[step.number - 1 : step.number]:
        yield observed(fault, seen)


def broken_rules(fault: Fault, observation: Observation) -> set[str]:
    """The rules that the turn would break, had this been seen. None suppresses another here."""
    setup, seen, got = fault.job.setup, fault.last, _to_message(observation)
    rules, paths = setup.protocol.rules, observation["paths"]
    judged: list[tuple[RuleSet[Any], Any]] = [
        (rules.delivery, DeliveryContext(got, setup.protocol.path, paths, replies=len(paths)))
    ]
    if seen.tapped and (asked := seen.tapped.asked):
        others = {
            name: value for name, value in asked.request.headers.items() if name not in observed(fault, seen)["headers"]
        }
        request = replace(asked.request, body=encode(observation["request"]), headers=others | observation["headers"])
        prompt = setup.protocol.parse_request(request, setup.provider, fault.conversation.tap.earlier)
        context = fault.conversation.judge.request_context(seen.step, replace(asked, request=request, prompt=prompt))
        judged.append((rules.request, context))
    if seen.expected:
        waited = observation["kept_waiting"]
        judged.append((rules.message, MessageContext(got, seen.expected, setup.provider, seen.step.turn, waited)))
    return {rule.id for family, context in judged for rule in family.rules if rule.check(context)}


def _faultless_message(expected: Expected) -> AppMessage:
    reply = expected.reply
    repaired = reply.with_calls(replace(call, args=call.repair) if call.repair else call for call in reply.calls)
    message = AppMessage.of(repaired, expected.decoded)
    return replace(
        message,
        finish_reason=min(expected.finish_reasons, default=None),
        finish=None,
        deltas=message.deltas or (),
        raised="an exception" if expected.raises == "must" else None,
        error=reply.error or "",
    )


def _of_message(got: AppMessage) -> Observation:
    return vars(got) | {
        "calls": [{"id": call.id, "name": call.name, "args": call.args} for call in got.calls],
        "invalid_calls": [{"id": call.id, "name": call.name, "args": call.raw} for call in got.invalid_calls],
        "usage": dict(got.usage or {}),
    }


def _to_message(observation: Observation) -> AppMessage:
    calls = (ToolCall(each["id"], each["name"], each["args"], compact(each["args"])) for each in observation["calls"])
    invalid = (ToolCall(each["id"], each["name"], None, each["args"]) for each in observation["invalid_calls"])
    values = {each.name: observation[each.name] for each in fields(AppMessage)}
    return replace(AppMessage(**values), calls=tuple(calls), invalid_calls=tuple(invalid))
