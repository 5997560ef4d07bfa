"""`wire.*`: whether a request was accepted, and whether the reply keeps to the schemas and limits that it set."""

import re
from collections.abc import Iterator
from typing import Any

from conformance.core.error_causes import read_error
from conformance.core.json_values import NOT_JSON, mapping, parse_json, string
from conformance.core.prompt import Prompt
from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted
from conformance.rules.json_schemas import unmet_demand
from conformance.rules.registry import WIRE, Breach

_DECLINES = re.compile(
    r"support|allow|permit|implement|recogni[sz]|availab|compatib|enabl|disabl|unknown|unexpected|extra|"
    r"cannot|can't|\bonly\b|不支持",
    re.IGNORECASE,
)
_OTHER_NAMES = {"tools": r"tools?|function.call\w*", "response_format": r"json.(?:schema|object|mode)|structured"}


def declined_feature(context: AnyResponseContext) -> str | None:
    """The optional feature of the request that a 4xx names as one that the provider does not have."""
    response = context.decoded.response
    if not 400 <= response.status < 500:
        return None
    error = mapping(mapping(context.decoded.body).get("error"))
    message = read_error(response).words[:2000]
    words = f"{message} {string(error.get('param'))} {string(error.get('code'))}"
    named = (name for name, pattern in _optional_features(context.asked) if re.search(pattern, words, re.IGNORECASE))
    return max(named, key=len, default=None) if _DECLINES.search(words) else None


def _optional_features(prompt: Prompt) -> Iterator[tuple[str, str]]:
    """Each with a pattern for how an error may name it."""
    for key in prompt.params:
        names = filter(None, [re.escape(key).replace("_", ".?"), _OTHER_NAMES.get(key)])
        yield key, rf"\b(?:{'|'.join(names)})\b"
    if prompt.thinking is not None:
        yield "thinking", r"\b(?:thinking|reasoning)\b"
    if any(message.images for message in prompt.messages):
        yield "images", r"image|vision|multi.?modal"
    if any(message.role == "developer" for message in prompt.messages):
        yield "developer", r"\bdeveloper\b"


def _refused(context: AnyResponseContext) -> Quoted | None:
    response = context.decoded.response
    if not context.turn or context.turn.expect.error or response.status < 400:
        return None
    error = read_error(response)
    return Quoted(f"{error.status}: {error.words}") if error.is_about_request else None


@WIRE.rule("wire.accepts-request", unless=("wire.not-supported",))
def accepts_request(context: AnyResponseContext) -> Breach | None:
    return Breach("A correct request was refused.", "status 200", error) if (error := _refused(context)) else None


@WIRE.rule("wire.not-supported", split_from="wire.accepts-request", subject="refused feature")
def not_supported(context: AnyResponseContext) -> Breach | None:
    if (error := _refused(context)) and (feature := declined_feature(context)):
        return Breach(f"`{feature}` is not supported.", "status 200", error)
    return None


@WIRE.rule("wire.refuses-invalid", subject="error response")
def refuses_invalid(context: AnyResponseContext) -> Breach | None:
    status = context.decoded.response.status
    if context.turn and context.turn.expect.error and not 400 <= status < 500:
        return Breach("An invalid request did not get a 4xx status.", "status 400", f"status {status}")
    return None


@WIRE.rule("wire.json-schema", unless=("wire.json-mode",), excuses_model="this reply")
def json_schema(context: AnyResponseContext) -> Breach | None:
    asked, reply = mapping(mapping(context.asked.response_format).get("json_schema")), context.reply
    if asked.get("strict") is not True or not context.finished or reply.calls or reply.refusal or reply.other_parts:
        return None
    value = parse_json(reply.text)
    if value is not NOT_JSON and (demand := unmet_demand(value, asked.get("schema"))):
        return Breach("The answer does not fit the strict schema.", demand, Quoted(value))
    return None


@WIRE.rule("wire.tool-arguments-schema", unless=("wire.tool-arguments-json",), excuses_model="this reply")
def tool_arguments_schema(context: AnyResponseContext) -> Breach | None:
    if not context.finished:
        return None
    for call in context.reply.calls:
        tool = strict_tool(context.asked, call.name)
        if tool and call.args is not None and (demand := unmet_demand(call.args, tool.get("parameters"))):
            return Breach("A call's arguments do not fit its tool's strict schema.", demand, Quoted(call.args))
    return None


def strict_tool(prompt: Prompt, name: str | None) -> dict[str, Any] | None:
    return next((tool for tool in prompt.tools if tool.get("name") == name and tool.get("strict") is True), None)


@WIRE.rule("wire.parallel-calls")
def parallel_calls(context: AnyResponseContext) -> Breach | None:
    if context.asked.one_call and (calls := len(context.reply.calls)) > 1:
        frame = next((each.frame for each in context.decoded.fragments if each.call == 1), None)
        return Breach("Several calls came where the request allowed one.", "at most one call", f"{calls} calls", frame)
    return None
