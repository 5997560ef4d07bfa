"""Parameters whose effect one reply shows, and those that no reply has to show."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from jsonschema import Draft202012Validator

from conformance.core.decoded import Chunk, DecodedResponse
from conformance.core.prompt import ToolChoice
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import PREFIX, Check
from conformance.modes.live.checks.run import QUESTION, CheckResponse, CheckRun, asking
from conformance.modes.live.protocol_checks import Fields, Parameter, protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.suite.tools import shared_tool

GROUP = "Parameters"
_HINTS = "Hints, whose effect no reply shows"
_TWO_THINGS = (
    "What is the weather in Paris, and what time is it in Lima? Use the get_weather and get_time tools at once."
)


def checks(protocol: WireProtocol) -> Iterator[Check]:
    facts = protocol_checks(protocol)
    for name, parameter in facts.parameters.items():
        rule = "wire.accepts-request" if parameter.required else parameter.rule
        refines = parameter.refines and PREFIX + parameter.refines
        group = [each for each in facts.parameters.values() if each.group and each.group == parameter.group]
        yield Check(name, parameter.title, GROUP, rule, partial(shows, parameter, group), refines=refines)
    if facts.one_call:
        title = "Parallel tool calls switched off"
        yield Check("one-call", title, "Tools", "wire.parallel-calls", partial(one_call, facts.one_call), 2)
    if facts.no_reasoning:
        title = f"Reasoning switched off with `{next(iter(facts.no_reasoning))}`"
        yield Check("no-reasoning", title, GROUP, "wire.parameter-ignored", partial(no_reasoning, facts.no_reasoning))
    yield Check("forced-call", "A call that the prompt forbids", "Tools", "wire.tool-choice", forced_call)
    if protocol.supports("json-mode"):
        yield Check("json-mode", "JSON that the prompt forbids", "Basics", "wire.json-mode", json_mode)
    for number, (name, value) in enumerate(facts.hints.items()):
        hint = partial(accepts, {name: value, **facts.hints_need.get(name, {})}, facts.hints)
        yield Check(name, f"`{name}`", _HINTS, "wire.server-error", hint, requests=int(not number))
    for name, why in facts.never_sent.items():
        yield Check(name, f"`{name}`", GROUP, None, partial(never_sent, why), requests=0)


def shows(parameter: Parameter, group: Sequence[Parameter], run: CheckRun) -> Breach | None:
    """Only a request of its own can show a fault, since the group's parameters may be in each other's way."""

    def ask(fields: Fields) -> CheckResponse:
        prompt = asking(parameter.user or QUESTION, streamed=parameter.streamed)
        return run.ask(prompt, fields, None, "fault" if parameter.required else "not supported")

    def unexpected(answer: CheckResponse) -> Chunk | None:
        return _first_match(answer.context.decoded, parameter.never_shows) if parameter.never_shows else None

    together = {name: value for each in group for name, value in each.send.items()}
    shared = run.if_answered(f"the parameters for {parameter.group}", partial(ask, together)) if group else None
    if shared and not unexpected(shared) and _first_match(shared.context.decoded, parameter.shows):
        run.judge(shared)
        return None
    answer = run.judge(ask(parameter.send))
    if chunk := unexpected(answer):
        return Breach(f"The reply has {parameter.unexpected}.", "none", parameter.unexpected, chunk.frame)
    if _first_match(answer.context.decoded, parameter.shows):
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
    if not (limited.reply.calls and limited.context.finished):
        raise Untested("inconclusive", "the model made no whole call when it was allowed one")
    if len(free.reply.calls) < 2:
        raise Untested("inconclusive", "the model makes no parallel calls even when it may")
    return None


def no_reasoning(fields: Fields, run: CheckRun) -> Breach | None:
    plain, answer = run.plain(), run.ask(QUESTION, fields)
    if answer.reply.reasoning.strip():
        return Breach("The model reasoned with reasoning switched off.", "none", Quoted(answer.reply.reasoning))
    if answer.tokens("reasoning") or not answer.reply.text.strip():
        raise Untested("inconclusive", "the reply may hold reasoning that is not shown")
    if not (plain.reply.reasoning or plain.tokens("reasoning")):
        raise Untested("inconclusive", "the model does not reason in the first place")
    return None


def forced_call(run: CheckRun) -> Breach | None:
    """A model may call a tool of its own accord, so this one is told not to."""
    prompt = asking(
        "Say hello. Do not call any tool.", tools=(shared_tool("get_weather"),), tool_choice=ToolChoice("required")
    )
    reply = run.judge(run.ask(prompt, None, None)).reply
    if not reply.calls and "wire.tool-choice" not in run.broken:
        raise Untested("inconclusive", "the reply ended before it showed whether a call would come")
    return None


def json_mode(run: CheckRun) -> Breach | None:
    """A model that is asked for JSON writes it anyway, so this one is told not to. OpenAI wants the word there."""
    prompt = asking(
        f"{QUESTION} Answer in one plain sentence, and not in JSON.", response_format={"type": "json_object"}
    )
    answer = run.judge(run.ask(prompt, None, None))
    if not (answer.context.finished and answer.reply.text.strip()):
        raise Untested("inconclusive", "the model refused, or reached the token cap before it finished")
    return None


def accepts(own: Fields, every_hint: Fields, run: CheckRun) -> None:
    if not run.if_answered("every hint", lambda: run.ask(QUESTION, every_hint)):
        run.ask(QUESTION, own)
    raise Untested("inconclusive", "it is accepted, but no reply can show that it has an effect")


def never_sent(why: str, run: CheckRun) -> None:
    raise Untested("skip", f"no run sends this parameter, because {why}")
