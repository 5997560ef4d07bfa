"""`request.*`: the fields and content shapes that only Chat Completions has."""

from collections.abc import Sequence
from typing import Any

from conformance.core.json_values import compact, mapping, mappings
from conformance.protocols.chat.fields import details_of, signatures_in
from conformance.protocols.chat.rules.book import CHAT_RULES
from conformance.providers.schema import Refusable
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_dialect import if_refused
from conformance.rules.request_echo import echoes

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_PART_TYPES = ("text", "refusal", "image_url", "input_audio", "file", "audio_url", "video_url", "document_url")
"""The last three are vendors' own. `request.well-formed` knows who refuses them."""
_LIMIT_FIELDS: tuple[Refusable, ...] = ("max_tokens", "max_completion_tokens")
_DAMAGED_HISTORY = ("request.history", "request.tool-calls", "request.tool-results")


@once_per_context
def _messages(context: RequestContext) -> list[dict[str, Any]]:
    return mappings(context.request.json.get("messages"))


@CHAT_RULES.request.rule("request.tool-pairing", unless=_DAMAGED_HISTORY)
def tool_pairing(context: RequestContext) -> Breach | None:
    refusal, waiting = context.provider.refuses.get("unpaired_calls"), list[str | None]()
    answerable: Sequence[str | None] = ()
    for message in context.prompt.messages:
        if message.role == "tool" and message.call_id not in answerable:
            summary = "A tool result does not follow the call that it answers."
            return Breach(summary, "an assistant message with that call", compact(message.call_id), refusal=refusal)
        if message.role == "tool":
            waiting = [id for id in waiting if id != message.call_id]
        elif waiting:
            break
        else:
            answerable = waiting = [call.id for call in message.calls]
    if waiting:
        summary = "A tool call is not followed by its result."
        return Breach(summary, f"a tool message for {compact(waiting[0])}", "none", refusal=refusal)
    return None


@CHAT_RULES.request.rule("request.refused-field", about_setup=True)
def refused_message_field(context: RequestContext) -> Breach | None:
    summary = "A message has a field that the provider refuses."
    for message in _messages(context):
        marked = any("cache_control" in each for each in (message, *mappings(message.get("content"))))
        if marked and (breach := if_refused(context, "cache_marks", summary, "no cache_control", "cache_control")):
            return breach
        if message.get("tool_calls") == [] and "empty_tool_calls" in context.provider.refuses:
            return if_refused(context, "empty_tool_calls", summary, "no tool_calls key", '"tool_calls":[]')
    return None


@CHAT_RULES.request.rule("request.token-limit", about_setup=True, replaces_shared=True)
def token_limit(context: RequestContext) -> Breach | None:
    limits = {
        field: context.request.json[field] for field in _LIMIT_FIELDS if context.request.json.get(field) is not None
    }
    facts, wanted = context.provider.token_limit, context.turn.max_tokens
    if not limits and wanted is None:
        return None
    expected = compact({facts.field or "max_tokens": wanted or next(iter(limits.values()), None)})
    refusal = next(filter(None, map(context.provider.refuses.get, limits)), None)
    if refusal or (limits and facts.other_ignored and facts.field not in limits):
        summary = f"The token cap went in a field that the provider {'refuses' if refusal else 'ignores'}."
        return Breach(summary, expected, compact(limits), refusal=refusal)
    if wanted is not None and wanted not in limits.values():
        return Breach("The token cap was dropped or changed.", expected, compact(limits))
    return None


@CHAT_RULES.request.rule("request.usage-asked", applies_to_gateway=False)
def usage_asked(context: RequestContext) -> Breach | None:
    needed = context.provider.usage.on_request and "stream_options" not in context.provider.refuses
    # Only where the scenario is about usage: it would otherwise repeat on every streamed case.
    if needed and context.turn.reply.usage and not context.turn.written and not context.prompt.wants_usage:
        return Breach("The stream was not asked for usage.", '"stream_options":{"include_usage":true}', "nothing")
    return None


@CHAT_RULES.request.rule("request.stream-options", about_setup=True)
def stream_options(context: RequestContext) -> Breach | None:
    if context.request.json.get("stream_options") is None:
        return None
    summary, actual = "stream_options went where it is refused.", compact(context.request.json["stream_options"])
    if not context.prompt.streamed:
        return Breach(summary, "no stream_options outside a stream", actual)
    return if_refused(context, "stream_options", summary, "no stream_options", actual)


@CHAT_RULES.request.rule("request.content-parts")
def content_parts(context: RequestContext) -> Breach | None:
    echo = context.provider.echo
    in_parts = "content_parts" in (echo.field, *echo.also) or any(
        entry.said and "content_parts" in entry.said.channels for entry in context.history if echo.field is None
    )
    allowed = (*_PART_TYPES, *(["thinking"] if in_parts else []))
    for message in _messages(context):
        if isinstance(content := message.get("content"), list):
            types = [part.get("type") if isinstance(part, dict) else type(part).__name__ for part in content]
            if any(kind not in allowed for kind in types):
                summary, refusal = (
                    "A message has a part that the format lacks.",
                    context.provider.refuses.get("content_list"),
                )
                return Breach(summary, "text parts", compact(types), refusal=refusal)
    return None


@CHAT_RULES.request.rule("request.content-list", unless=("request.content-parts",))
def content_list(context: RequestContext) -> Breach | None:
    refusal = context.provider.refuses.get("content_list")
    for message in _messages(context):
        parts, role = message.get("content"), message.get("role")
        only_text = isinstance(parts, list) and all(mapping(part).get("type") == "text" for part in parts)
        if refusal and only_text and role in (refusal.roles or _ROLES):
            summary = "Text went as a list of parts where only a string is accepted."
            return Breach(summary, "a string", f"a list, with the role {role}", refusal=refusal)
    return None


@CHAT_RULES.request.rule("request.content-null")
def content_null(context: RequestContext) -> Breach | None:
    for message in _messages(context):
        content, summary = message.get("content"), "Empty content went in the form that is refused."
        if content is None and not message.get("tool_calls"):
            return Breach(summary, '""', "null, with no tool calls")
        if content is None and (breach := if_refused(context, "content_null", summary, '""', "null")):
            return breach
        if (
            content == ""
            and message.get("tool_calls")
            and (breach := if_refused(context, "content_empty", summary, "null", '""'))
        ):
            return breach
    return None


@CHAT_RULES.request.rule("request.tool-arguments")
def tool_arguments(context: RequestContext) -> Breach | None:
    for message in _messages(context):
        for call in mappings(message.get("tool_calls")):
            holder, key = ("custom", "input") if call.get("type") == "custom" else ("function", "arguments")
            if not isinstance(arguments := mapping(call.get(holder)).get(key), str):
                return Breach(
                    "A call's arguments went back as something other than a string.", "a string", Quoted(arguments)
                )
    return None


@CHAT_RULES.request.rule("request.details", unless=("request.echo-forbidden",))
def details(context: RequestContext) -> Breach | None:
    for echo in echoes(context):
        said, back = details_of(echo.reply.parts), details_of(echo.sent.parts)
        if back and signatures_in(said) and signatures_in(back) != signatures_in(said):
            summary = "Signed reasoning_details went back in pieces, changed or unsigned."
            return Breach(summary, Quoted(list(said)), Quoted(list(back)))
    return None
