"""Strict structured output and strict tool arguments, over a corpus of schemas.

The rules `wire.json-schema` and `wire.tool-arguments-schema` do the validating.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from conformance.core.prompt import ToolChoice
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.run import CheckResponse, CheckRun, NotSupported, asking
from conformance.protocols.base import WireProtocol
from conformance.providers.files import read_yaml

Schema = dict[str, Any]


def checks(protocol: WireProtocol) -> Iterator[Check]:
    for name, entry in _corpus().items():
        title, user = entry["title"], entry["user"]
        schema = _strict({"type": "object", **{key: entry[key] for key in ("properties", "$defs") if key in entry}})
        yield Check(
            f"schema-{name}",
            title,
            "Strict structured output",
            "wire.json-schema",
            partial(output, user, schema),
            broken_by=("wire.json-mode", "wire.text-encoding"),
        )
        yield Check(
            f"strict-tool-{name}",
            title,
            "Strict tool arguments",
            "wire.tool-arguments-schema",
            partial(arguments, user, schema),
            broken_by=("wire.tool-arguments-json", "wire.text-encoding"),
        )


def output(user: str, schema: Schema, run: CheckRun) -> None:
    wanted = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
    answer = _finished(run.judge(run.ask(asking(f"{user} Use JSON.", response_format=wanted), tokens=None)))
    if not answer.reply.text.strip():
        raise Untested("inconclusive", "the reply has no text")


def arguments(user: str, schema: Schema, run: CheckRun) -> None:
    tool = {"name": "record", "description": "Records an answer.", "parameters": schema, "strict": True}
    prompt = asking(f"{user} Use the record tool.", tools=(tool,))
    try:
        answer = run.ask(replace(prompt, tool_choice=ToolChoice("named", "record")), tokens=None)
    except NotSupported:  # it may be the forced choice that is refused
        answer = run.ask(prompt, tokens=None)
    if not any(call.name == "record" for call in _finished(run.judge(answer)).reply.calls):
        raise Untested("inconclusive", "the reply has no call to the tool")


def _finished(answer: CheckResponse) -> CheckResponse:
    if not answer.context.finished or answer.reply.refusal:
        raise Untested("inconclusive", "the model refused, or reached the token cap before it finished")
    return answer


@cache
def _corpus() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_suffix(".yaml")))


def _strict(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_strict, schema))
    if not isinstance(schema, dict):
        return schema
    closed = {"required": list(schema["properties"]), "additionalProperties": False} if "properties" in schema else {}
    return {key: _strict(value) for key, value in schema.items()} | closed
