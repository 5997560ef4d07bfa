"""Strict structured output and strict tool arguments, over a corpus of schemas.

One request asks for all the schemas at once. Only one that its reply does not satisfy gets a request of its own, which
the rules `wire.json-schema` and `wire.tool-arguments-schema` judge.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import Field

from conformance.core.json_values import compact, mapping, parse_json
from conformance.core.prompt import ToolChoice
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import PREFIX, Check
from conformance.modes.live.checks.run import CheckResponse, CheckRun, NotSupported, asking
from conformance.protocols.base import WireProtocol
from conformance.providers import Provider
from conformance.providers.files import FileModel, read_yaml, validate
from conformance.rules.json_schemas import unmet_demand

_BASIC = "nesting"
"""A server that fails at this schema is not sent the others."""


class _Entry(FileModel):
    title: str
    user: str
    wrong: dict[str, Any]
    properties: dict[str, Any]
    defs: dict[str, Any] = Field(default_factory=dict)

    @property
    def strict_schema(self) -> Any:
        return _closed({"type": "object", "properties": self.properties, **({"$defs": self.defs} if self.defs else {})})

    def fits(self, value: Any) -> bool:
        """Whether the value's own keys of this entry do."""
        own = {key: each for key, each in mapping(value).items() if key in self.properties}
        return not unmet_demand(own, self.strict_schema)


def checks(protocol: WireProtocol) -> Iterator[Check]:
    kinds = (
        ("schema", "Strict structured output", "wire.json-schema", output, "wire.json-mode", 1),
        (
            "strict-tool",
            "Strict tool arguments",
            "wire.tool-arguments-schema",
            arguments,
            "wire.tool-arguments-json",
            2,
        ),
    )
    for name, entry in _corpus().items():
        for kind, group, rule, test, not_json, requests in kinds if _has_strict_tools(protocol) else kinds[:1]:
            check = Check(
                f"{kind}-{name}",
                entry.title,
                group,
                rule,
                partial(test, entry),
                requests,
                (not_json, "wire.text-encoding"),
            )
            yield check if name == _BASIC else replace(check, requests=0, refines=f"{PREFIX}{kind}-{_BASIC}")


@cache
def _has_strict_tools(protocol: WireProtocol) -> bool:
    """Without the flag nothing is promised, and the check could not fail."""
    tool, provider = {"name": "record", "parameters": {"type": "object"}, "strict": True}, Provider(name="any")
    request = protocol.build_request(asking("Hello.", tools=(tool,)), provider)
    return any(each.get("strict") for each in protocol.parse_request(request, provider).tools)


def output(entry: _Entry, run: CheckRun) -> None:
    def ask(asked: _Entry) -> CheckResponse:
        wanted = {
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": asked.strict_schema},
        }
        return run.ask(asking(f"{asked.user} Use JSON.", response_format=wanted), tokens=None)

    every = run.if_answered("every schema", partial(ask, _all_entries()))
    if every and every.context.finished and _fits_alone(entry, parse_json(every.reply.text)):
        return
    if not _finished(run.judge(ask(entry))).reply.text.strip():
        raise Untested("inconclusive", "the reply has no text")


def arguments(entry: _Entry, run: CheckRun) -> None:
    """The model sees a tool's schema, and may keep to it by itself. So it has to break it when it is free to."""
    asked = _all_entries()
    strict = run.if_answered("every strict tool", partial(_ask_for_call, run, asked, True))
    if not (strict and strict.context.finished and _fits_alone(entry, _arguments(strict))):
        strict = _finished(run.judge(_ask_for_call(run, asked := entry, True)))
        if run.broken.keys() & {"wire.tool-arguments-schema", "wire.tool-arguments-json"}:
            return
        if _arguments(strict) is None:
            raise Untested("inconclusive", "the reply has no call to the tool")
    free = run.if_answered(f"free tool {asked.title}", partial(_ask_for_call, run, asked, False))
    if not free or _arguments(free) is None or entry.fits(_arguments(free)):
        raise Untested("inconclusive", "the arguments fit, but the model keeps to the schema without `strict` too")


def _ask_for_call(run: CheckRun, entry: _Entry, strict: bool) -> CheckResponse:
    tool = {"name": "record", "description": "Records an answer.", "parameters": entry.strict_schema, "strict": strict}
    text = (
        f"Use the record tool with exactly these arguments, even if they do not fit its schema: {compact(entry.wrong)}"
    )
    prompt = asking(text, tools=(tool,))
    if "forced_tool" in run.provider.refuses:
        return run.ask(prompt, tokens=None)
    try:
        return run.ask(replace(prompt, tool_choice=ToolChoice("named", "record")), tokens=None)
    except NotSupported:  # it may be the forced choice that is refused
        return run.ask(prompt, tokens=None)


def _arguments(answer: CheckResponse) -> dict[str, Any] | None:
    return next((call.args for call in answer.reply.calls if call.name == "record"), None)


def _fits_alone(entry: _Entry, value: Any) -> bool:
    """Whether the answer to all the schemas satisfies this one, and has no key that none of them allows."""
    return entry.fits(value) and mapping(value).keys() <= _all_entries().properties.keys()


def _finished(answer: CheckResponse) -> CheckResponse:
    if not answer.context.finished or answer.reply.refusal:
        raise Untested("inconclusive", "the model refused, or reached the token cap before it finished")
    return answer


@cache
def _corpus() -> dict[str, _Entry]:
    path = Path(__file__).with_suffix(".yaml")
    return {name: validate(entry, _Entry, path) for name, entry in read_yaml(path).items()}


@cache
def _all_entries() -> _Entry:
    entries = _corpus().values()
    merged = {
        name: {key: value for entry in entries for key, value in getattr(entry, name).items()}
        for name in ("wrong", "properties", "defs")
    }
    user = " ".join(dict.fromkeys(entry.user for entry in entries))
    return _corpus()[_BASIC].model_copy(update={"title": "Every schema", "user": user, **merged})


def _closed(schema: Any) -> Any:
    """With every object closed and all its keys required, as strict mode demands."""
    if isinstance(schema, list):
        return list(map(_closed, schema))
    if not isinstance(schema, dict):
        return schema
    closed = {"required": list(schema["properties"]), "additionalProperties": False} if "properties" in schema else {}
    return {key: _closed(value) for key, value in schema.items()} | closed
