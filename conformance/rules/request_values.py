"""`request.*`: whether the application's media, cache marks and schemas reach the wire with their meaning."""

from dataclasses import replace
from typing import Any

from conformance.core.json_values import compact, includes, mapping
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.json_schemas import flaw_in
from conformance.rules.prefix import prefix_break
from conformance.rules.registry import REQUEST, Breach
from conformance.rules.schema_meaning import Leeway, SchemaChange, changed_meaning
from conformance.suite.cache_mark import CacheMark

_FORMAT_CHANGED = "The response format was dropped or changed."
_CHANGED_CONTENT = tuple(
    f"request.{name}"
    for name in ("history", "text", "images", "files", "tools", "tool-calls", "tool-results", "echo", "echo-exact")
)


def _urls(message: HistoryMessage, of_images: bool) -> list[str]:
    """What is inline is what its media type says, whichever block holds it."""
    media = (Media.of(each.url) if each.is_inline else each for each in message.media)
    return [each.url for each in media if (each.kind == "image") == of_images]


@REQUEST.rule("request.images")
def images(context: RequestContext) -> Breach | None:
    for given, sent in context.pairs:
        if (given.media or sent.media) and (was := _urls(given, True)) != (now := _urls(sent, True)):
            summary = f"The images of a {given.role} message were dropped, changed or reordered."
            return Breach(summary, Quoted(was or None), Quoted(now or None))
    return None


@REQUEST.rule("request.files")
def files(context: RequestContext) -> Breach | None:
    for given, sent in context.pairs:
        if (given.media or sent.media) and (was := _urls(given, False)) != (now := _urls(sent, False)):
            summary = f"The documents, audio or video of a {given.role} message were dropped, changed or reordered."
            return Breach(summary, Quoted(was or None), Quoted(now or None))
        for file, back in zip(given.files, sent.files, strict=False):
            if file.name and back.name not in (None, file.name):
                return Breach("A file's name was dropped or changed.", Quoted(file.name), Quoted(back.name))
    return None


@REQUEST.rule("request.tool-error", applies_to_gateway=False)
def tool_error(context: RequestContext) -> Breach | None:
    if context.prompt.marks_failures and any(given.failed and not sent.failed for given, sent in context.pairs):
        return Breach("A tool's result lost its error mark.", "a failed tool", "a result like any other")
    return None


@REQUEST.rule("request.cache-marks", unless=_CHANGED_CONTENT)
def cache_marks(context: RequestContext) -> Breach | None:
    """A client may add marks of its own, up to the provider's limit."""
    if "cache_marks" in context.provider.refuses:
        return None
    on_tools = context.prompt.tool_marks
    places = [
        (f"the tool {tool.name}", tool.cache, [on_tools[tool.name]] if tool.name in on_tools else [])
        for tool in context.scenario.tools
        if tool.cache
    ]
    places += [
        (f"message {number}", mark, list(sent.cache_marks))
        for number, (given, sent) in enumerate(context.pairs, 1)
        for mark in given.cache_marks
    ]
    for place, mark, sent in places:
        here = [each for each in sent if each.part == mark.part]
        if not any(_lifetime(each, context) == _lifetime(mark, context) for each in here):
            fault = "lost its ttl" if here else "moved" if sent else "was dropped"
            actual = ", ".join(map(_described, sent)) or "no mark"
            return Breach(f"A cache mark {fault}.", f"{_described(mark)}, on {place}", actual)
    return None


def _lifetime(mark: CacheMark, context: RequestContext) -> str | None:
    return mark.ttl or next(reversed(context.provider.cache.ttl_order), None)


def _described(mark: CacheMark) -> str:
    return mark.form + (f" with ttl {mark.ttl}" if mark.ttl else "") + (f" after part {mark.part}" if mark.part else "")


@REQUEST.rule("request.cache-prefix", unless=(*_CHANGED_CONTENT, "request.echo-advised", "request.echo-empty"))
def cache_prefix(context: RequestContext) -> Breach | None:
    found = context.earlier and prefix_break(context.earlier, context.prompt)
    return found.breach() if found else None


@REQUEST.rule("request.tools", about_setup=True, needs_intent=True)
def tools(context: RequestContext) -> Breach | None:
    summary = "A tool's definition was dropped or changed."
    for tool in context.scenario.tools:
        sent = next((each for each in context.prompt.tools if each.get("name") == tool.name), None)
        if sent is None:
            return Breach(summary, f"the tool {tool.name}", "nothing")
        for key, value in {"description": tool.description, "strict": tool.strict}.items():
            if value and sent.get(key) != value:
                return _breach(summary, SchemaChange(f"{tool.name}.{key}", value, sent.get(key)))
        schema = sent.get("parameters")
        leeway = replace(_leeway(context, is_tool=True, is_strict=tool.strict), is_strict=sent.get("strict") is True)
        if schema == tool.parameters or (tool.takes_nothing and schema in (None, {}, {"type": "object"})):
            continue
        if (flaw := flaw_in(schema or {})) and not flaw_in(tool.parameters):
            return Breach("What was added to a tool's schema made it invalid.", "a JSON schema", flaw)
        if change := changed_meaning(tool.parameters, schema, leeway, f"{tool.name}.parameters"):
            return _breach(summary, change)
    return None


@REQUEST.rule("request.response-format")
def response_format(context: RequestContext) -> Breach | None:
    wanted, sent = mapping(context.turn.response_format), mapping(context.prompt.response_format)
    asked = mapping(wanted.get("json_schema"))
    settings = wanted | {"json_schema": _without(asked, "schema")} if asked else wanted
    if not includes(sent, settings):
        return _breach(_FORMAT_CHANGED, SchemaChange("response_format", settings, sent or None))
    return changed_answer_schema(context)


def changed_answer_schema(context: RequestContext) -> Breach | None:
    """For structured output, the client picks where the schema goes. In the prompt's own text, it is not judged."""
    got = mapping(mapping(context.prompt.response_format).get("json_schema"))
    given = mapping(mapping(context.turn.response_format).get("json_schema")).get("schema")
    sent, is_strict = got.get("schema"), got.get("strict") is True
    if structured := context.turn.structured:
        tool = next((each for each in context.prompt.tools if each.get("name") == structured["title"]), {})
        sent, is_strict = sent or tool.get("parameters"), is_strict or tool.get("strict") is True
        given = sent and _without(structured, "description")
    leeway = _leeway(context, is_tool=not got, is_strict=is_strict)
    change = given and changed_meaning(given, sent, leeway, "response_format.json_schema.schema")
    return _breach(_FORMAT_CHANGED, change) if change else None


def _leeway(context: RequestContext, is_tool: bool, is_strict: bool) -> Leeway:
    facts = context.provider.schemas
    limits = list(filter(None, (facts.get("tools") if is_tool else None, facts.get("strict") if is_strict else None)))
    refused = frozenset(keyword for each in limits for keyword in each.keywords)
    return Leeway(refused, is_strict, is_strict, cuts_recursion=not all(each.recursion for each in limits))


def _without(value: dict[str, Any], key: str) -> dict[str, Any]:
    return {name: each for name, each in value.items() if name != key}


def _breach(summary: str, change: SchemaChange) -> Breach:
    given, sent = ("nothing" if each is None else compact(each) for each in (change.given, change.sent))
    return Breach(summary, f"{change.path}: {given}", sent)
