"""`request.*`: whether the request keeps within the provider's limits on media, schemas, marks and system messages."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

from conformance.core.json_values import mapping
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import OtherPart
from conformance.providers import Provider
from conformance.providers.facts import MediaLimits, SchemaLimits
from conformance.providers.schema import Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.json_schemas import is_recursive, subschemas
from conformance.rules.registry import REQUEST, Breach
from conformance.rules.request_dialect import if_refused

_JSON_TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")


def _refused(facts: Refusal, summary: str, expected: str, actual: str) -> Breach:
    """One section of facts covers several faults, so the simulated provider says which it was."""
    message = facts.message or f"{summary} Expected {expected}, got {actual}."
    return Breach(summary, expected, actual, refusal=Refusal(status=facts.status, message=message))


@REQUEST.rule("request.media")
def media(context: RequestContext) -> Breach | None:
    for number, message in enumerate(context.prompt.messages, 1):
        if message.role == "tool" and message.media and "tool_images" in context.provider.refuses:
            summary = "Media went in a tool's result, where the provider refuses them."
            return if_refused(context, "tool_images", summary, "a user message after the results", f"message {number}")
        for each in message.media:
            if (limits := context.provider.media.get(each.kind)) and (fault := media_fault(each, limits)):
                summary = f"The provider does not take this {each.kind}."
                return _refused(limits, summary, fault[0], f"{fault[1]}, in message {number}")
    return None


def media_fault(media: Media, limits: MediaLimits) -> tuple[str, str] | None:
    """What was expected and what is there."""
    if limits.types == ():
        return f"no {media.kind}", media.media_type or "one"
    if not media.is_inline:
        return None
    if limits.types and not any(fnmatchcase(media.media_type, glob) for glob in limits.types):
        return ", ".join(limits.types), media.media_type or "no media type"
    if limits.max_bytes and len(media.data) > limits.max_bytes:
        return f"at most {limits.max_bytes:,} bytes in base64", f"{len(media.data):,} bytes"
    if limits.checks_type and media.type_by_content not in (None, media.media_type):
        return f"{media.type_by_content}, as its bytes are", media.media_type
    return None


@REQUEST.rule("request.schema-limits", unless=("request.tools", "request.response-format", "request.structured-method"))
def schema_limits(context: RequestContext) -> Breach | None:
    unions = 0
    for place, schema, limits in _limited_schemas(context.prompt, context.provider):
        for summary, expected, path in _schema_faults(schema, limits):
            return _refused(limits, summary, expected, f"something else, at {place}{path}")
        if limits.max_unions and (unions := unions + _unions_in(schema)) > limits.max_unions:
            summary = "The schemas have too many parameters with union types."
            return _refused(limits, summary, f"at most {limits.max_unions}", f"{unions}, up to {place}")
    return None


def _unions_in(schema: dict[str, Any]) -> int:
    properties = (
        mapping(each) for _, node, _ in subschemas(schema) for each in mapping(node.get("properties")).values()
    )
    return sum("anyOf" in each or isinstance(each.get("type"), list) for each in properties)


def _limited_schemas(prompt: Prompt, provider: Provider) -> Iterator[tuple[str, dict[str, Any], SchemaLimits]]:
    of_tools, of_strict = provider.schemas.get("tools"), provider.schemas.get("strict")
    for number, tool in enumerate(prompt.tools):
        for limits in filter(None, (of_tools, of_strict if tool.get("strict") is True else None)):
            yield f"tools[{number}]", mapping(tool.get("parameters")), limits
    answer = mapping(mapping(prompt.response_format).get("json_schema"))
    if of_strict and answer.get("strict") is True:
        yield "the answer's schema", mapping(answer.get("schema")), of_strict


def _schema_faults(schema: dict[str, Any], limits: SchemaLimits) -> Iterator[tuple[str, str, str]]:
    """Each with what was expected, and its path."""
    for keyword in (each for each in limits.top_keywords if each in schema):
        yield f"The provider refuses `{keyword}` at the top of a schema.", "an object's properties", f".{keyword}"
    if limits.object_at_top and schema.get("type", "object") != "object":
        yield "The provider takes only an object at the top of a schema.", "type: object", ".type"
    if not limits.recursion and is_recursive(schema):
        yield "The provider refuses a schema that refers to itself.", "no recursion", ""
    for path, node, depth in subschemas(schema):
        types = node["type"] if isinstance(node.get("type"), list) else [node.get("type", "null")]
        if any(each not in _JSON_TYPES for each in types) or not isinstance(node.get("required") or [], list):
            yield "A schema is no valid JSON schema.", "a known `type`, and `required` as a list", path
        for keyword in (each for each in limits.keywords if each in node):
            yield f"The provider refuses `{keyword}` in this schema.", f"no {keyword}", f"{path}.{keyword}"
        if limits.typed_items and "array" in types and node.keys().isdisjoint(("items", "prefixItems")):
            yield "An array in a schema lacks `items`.", "items", path
        if "object" not in types:
            continue
        if limits.closed_objects and node.get("additionalProperties") is not False:
            yield "An object in a strict schema is not closed.", "additionalProperties: false", path
        if limits.all_required and any(
            name not in (node.get("required") or ()) for name in mapping(node.get("properties"))
        ):
            yield "A strict schema has an optional property.", "every property in `required`", path
        if limits.max_depth and depth > limits.max_depth:
            yield "A schema is nested too deeply.", f"at most {limits.max_depth} levels", path


@REQUEST.rule("request.cache-limits")
def cache_limits(context: RequestContext) -> Breach | None:
    facts, prompt = context.provider.cache, context.prompt
    marks = prompt.cache_marks
    ends_marked = any(mark.part is None for last in prompt.messages[-1:] for mark in last.cache_marks)
    marks += [prompt.automatic_mark] if prompt.automatic_mark and not ends_marked else []
    if facts.max_marks is not None and len(marks) > facts.max_marks:
        return _refused(facts, "The request has too many cache marks.", f"at most {facts.max_marks}", str(len(marks)))
    if order := facts.ttl_order:
        for before, after in pairwise(ttl for mark in marks if (ttl := mark.ttl or order[-1]) in order):
            if order.index(before) > order.index(after):
                summary = "A cache mark follows one with a shorter lifetime."
                return _refused(facts, summary, f"ttl {after} first", f"ttl {after} after {before}")
    return None


@REQUEST.rule("request.system-place", unless=("request.role",))
def system_place(context: RequestContext) -> Breach | None:
    messages, refuses = context.prompt.messages, context.provider.refuses
    for at in (at for at, message in enumerate(messages) if message.role == "system"):
        actual = f"the role system, in message {at + 1}"
        if "system_role" in refuses:
            return if_refused(context, "system_role", "This model takes no system message.", "a user message", actual)
        summary = "A system message stands where the provider refuses one."
        if at and "later_system" in refuses:
            return if_refused(context, "later_system", summary, "one system message, at the start", actual)
        if "misplaced_system" in refuses and is_misplaced(messages, at):
            return if_refused(context, "misplaced_system", summary, "after a user's turn, before a reply", actual)
    return None


def is_misplaced(messages: tuple[HistoryMessage, ...], at: int) -> bool:
    before = next((each for each in reversed(messages[:at]) if not each.is_system), None)
    after = next((each for each in messages[at:] if not each.is_system), None)
    if before is None or not messages[at].text:
        return False
    after_reply = before.role == "assistant" and not any(isinstance(part, OtherPart) for part in before.parts[-1:])
    return after_reply or (after is not None and after.role != "assistant")
