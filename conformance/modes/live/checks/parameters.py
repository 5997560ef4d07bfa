"""Parameters whose effect one reply shows, and those that no reply has to show."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from jsonschema import Draft202012Validator

from conformance.core.decoded import Chunk, DecodedResponse
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.run import QUESTION, CheckRun, asking
from conformance.modes.live.protocol_checks import Fields, Parameter, protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.suite.tools import shared_tool

GROUP = "Parameters"
_HINTS = "Accepted, though no reply shows their effect"
_TWO_THINGS = (
    "What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."
)


def checks(protocol: WireProtocol) -> Iterator[Check]:
    facts = protocol_checks(protocol)
    for name, parameter in facts.parameters.items():
        rule = "wire.accepts-request" if parameter.required else parameter.rule
        yield Check(name, parameter.title, GROUP, rule, partial(shows, parameter))
    if facts.one_call:
        title = "Parallel tool calls switched off"
        yield Check("one-call", title, "Tools", "wire.parallel-calls", partial(one_call, facts.one_call), 2)
    if facts.no_reasoning:
        title = f"Reasoning switched off with `{next(iter(facts.no_reasoning))}`"
        yield Check("no-reasoning", title, GROUP, "wire.parameter-ignored", partial(no_reasoning, facts.no_reasoning))
    for name, value in facts.hints.items():
        yield Check(name, f"`{name}`", _HINTS, "wire.server-error", partial(accepts, name, value))
    for name, why in facts.never_sent.items():
        yield Check(name, f"`{name}`", GROUP, None, partial(never_sent, why), requests=0)


def shows(parameter: Parameter, run: CheckRun) -> Breach | None:
    prompt = asking(parameter.user or QUESTION, streamed=parameter.streamed)
    answer = run.ask(prompt, parameter.send, None, "fault" if parameter.required else "not supported")
    decoded = run.judge(answer).context.decoded
    if parameter.never_shows and (chunk := _first_match(decoded, parameter.never_shows)):
        return Breach(f"The reply has {parameter.unexpected}.", "none", parameter.unexpected, chunk.frame)
    if _first_match(decoded, parameter.shows):
        return None
    if answer.reply.refusal or (answer.reply.finish == "length" and not answer.reply.text):
        raise Untested("inconclusive", "the model refused, or reached the token cap before it answered")
    if parameter.up_to_model:
        raise Untested("inconclusive", f"the reply lacks {parameter.expected}, which is for the model to decide")
    return Breach(f"{parameter.title} had no effect.", parameter.expected, "none")


def _first_match(decoded: DecodedResponse, schema: dict[str, Any]) -> Chunk | None:
    validator = Draft202012Validator(schema)
    return next((chunk for chunk in decoded.chunks if validator.is_valid(chunk.data)), None)


def one_call(fields: Fields, run: CheckRun) -> Breach | None:
    prompt = asking(_TWO_THINGS, tools=(shared_tool("get_weather"), shared_tool("get_time")))
    free, limited = run.ask(prompt, None, None, "inconclusive"), run.ask(prompt, fields, None)
    if len(limited.reply.calls) > 1:
        return Breach("Parallel tool calls cannot be switched off.", "one call", f"{len(limited.reply.calls)} calls")
    if len(free.reply.calls) < 2:
        raise Untested("inconclusive", "the model makes no parallel calls even when it may")
    return None


def no_reasoning(fields: Fields, run: CheckRun) -> Breach | None:
    plain, answer = run.plain(), run.ask(QUESTION, fields)
    if answer.reply.reasoning.strip():
        return Breach("The model reasoned with reasoning switched off.", "none", Quoted(answer.reply.reasoning))
    if not (plain.reply.reasoning or plain.tokens("reasoning")):
        raise Untested("inconclusive", "the model does not reason in the first place")
    return None


def accepts(name: str, value: Any, run: CheckRun) -> None:
    run.ask(QUESTION, {name: value})


def never_sent(why: str, run: CheckRun) -> None:
    raise Untested("skip", f"no run sends this parameter, because {why}")
