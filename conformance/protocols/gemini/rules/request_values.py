"""`request.*`: whether texts, results and schemas keep their meaning in the forms that Gemini has for them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from conformance.core.json_values import NOT_JSON, mapping, mappings, parse_json, same
from conformance.core.prompt import HistoryMessage
from conformance.protocols.gemini.openapi import faults_in
from conformance.protocols.gemini.rules.book import GEMINI_RULES, body_of
from conformance.rules import request_values
from conformance.rules.contexts import RequestContext
from conformance.rules.registry import Breach
from conformance.rules.request_history import changed_text

rule = GEMINI_RULES.request.rule


@rule("request.text", replaces_shared=True, unless=("request.images", "request.files"))
def text(context: RequestContext) -> Breach | None:
    wrapped = {id(given): sent.text for given, sent in context.pairs if given.role == "tool" and _holds(sent, given)}
    return changed_text(context, also_right=lambda given: wrapped.get(id(given), given.text))


def _holds(sent: HistoryMessage, given: HistoryMessage) -> bool:
    """A result has to be an object, so clients wrap its text, or the JSON in that, under keys of their own."""
    values = [sent.text, *_values_in(parse_json(sent.text))]
    if all(part in values for part in given.text_parts):
        return True
    wanted = parse_json(given.text)
    # An object with one string in it is read as that string.
    is_unwrapped = list(mapping(wanted).values()) == [sent.text] or (wanted == {} and not sent.text)
    return is_unwrapped or (wanted is not NOT_JSON and any(same(wanted, each) for each in values))


def _values_in(value: Any) -> Iterator[Any]:
    yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _values_in(inner)


@rule("request.tool-error", replaces_shared=True, applies_to_gateway=False)
def tool_error(context: RequestContext) -> Breach | None:
    breach = request_values.tool_error(context)
    remedy = 'Put the message under `error`. In LangChain, have the tool\'s result be `{"error": message}` as JSON.'
    return breach and replace(breach, excuse="In Gemini, that mark is only a convention.", remedy=remedy)


@rule("request.tools", replaces_shared=True, about_setup=True, needs_intent=True)
def tools(context: RequestContext) -> Breach | None:
    """A declaration has no `strict` flag."""
    unflagged = tuple(tool.model_copy(update={"strict": False}) for tool in context.scenario.tools)
    breach = request_values.tools(replace(context, scenario=context.scenario.model_copy(update={"tools": unflagged})))
    remedy = (
        "Declare the tool with `parametersJsonSchema`, which takes a JSON Schema as it is. If your client rewrites "
        "schemas, state the lost constraint in the description, and validate the arguments."
    )
    return breach and replace(breach, remedy=remedy)


@rule("request.response-format", replaces_shared=True)
def response_format(context: RequestContext) -> Breach | None:
    """A schema has no name or other setting."""
    if context.turn.response_format and not context.prompt.response_format:
        return Breach("The response format was dropped or changed.", "responseMimeType: application/json", "nothing")
    return request_values.changed_answer_schema(context)


@rule("request.schema-limits", unless=("request.tools", "request.response-format"), passes_on_refusal=True)
def schema_limits(context: RequestContext) -> Breach | None:
    if not (facts := context.provider.refuses.get("beyond_openapi")):
        return None
    body = body_of(context)
    declared = (each for tool in mappings(body.get("tools")) for each in mappings(tool.get("functionDeclarations")))
    schemas = [(f"functionDeclarations[{at}].parameters", each.get("parameters")) for at, each in enumerate(declared)]
    for place, schema in (*schemas, ("responseSchema", mapping(body.get("generationConfig")).get("responseSchema"))):
        for what, path in faults_in(schema):
            refusal = facts.model_copy(update={"message": f"Invalid JSON payload received: {what} at '{place}{path}'."})
            remedy = "Send a JSON Schema in `parametersJsonSchema` or `responseJsonSchema`."
            summary = f"The provider refuses {what} in this schema."
            return Breach(summary, "Gemini's subset of OpenAPI", place + path, refusal=refusal, remedy=remedy)
    return None
