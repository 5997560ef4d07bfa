"""`request.*`: whether the request keeps to the format and to what the provider's file requires or forbids."""

from typing import Any

from conformance.core.json_values import compact, includes, mapping
from conformance.core.reply import OtherPart
from conformance.providers.schema import Refusable, Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import REQUEST, Breach

_OPTIONAL_FIELDS: tuple[Refusable, ...] = ("stop", "seed", "logprobs")


def if_refused(context: RequestContext, what: Refusable, summary: str, expected: str, actual: str) -> Breach | None:
    """A breach, if the provider's file says that it refuses `what`."""
    refusal = context.provider.refuses.get(what)
    return Breach(summary, expected, actual, refusal=refusal) if refusal else None


def always_refused(summary: str, expected: str, actual: str | Quoted, place: str) -> Breach:
    """A breach that every provider of the protocol refuses, with an error that names its `place` in the body."""
    return Breach(summary, expected, actual, refusal=Refusal(message=f"{place}: {summary} Expected {expected}."))


@REQUEST.rule("request.header", about_setup=True)
def header(context: RequestContext) -> Breach | None:
    for wanted in context.provider.headers:
        value = context.request.headers.get(wanted.name.lower())
        if wanted.missing and (not value or wanted.value not in (None, value)):
            expected = f"{wanted.name}: {wanted.value or 'an id for the conversation'}"
            return Breach(
                "A required header is missing.",
                expected,
                "another value" if value else "nothing",
                refusal=wanted.missing,
            )
    return None


@REQUEST.rule("request.thinking", needs_intent=True)
def thinking(context: RequestContext) -> Breach | None:
    if not (switch := context.provider.thinking.switch(context.thinking)):
        return None
    needless = context.thinking == context.provider.thinking.default or (
        context.thinking and not context.scenario.needs_thinking
    )
    if includes(context.prompt.params, switch) or (needless and context.thinks in (context.thinking, None)):
        return None
    actual = {
        key: value for key, value in context.prompt.params.items() if key in switch or "think" in key or "reason" in key
    }
    return Breach("The provider's own thinking switch was not sent.", compact(switch), compact(actual))


@REQUEST.rule("request.role")
def role(context: RequestContext) -> Breach | None:
    if any(message.role == "developer" for message in context.prompt.messages):
        return if_refused(
            context, "developer_role", "The developer role went where it is refused.", "system", "developer"
        )
    return None


@REQUEST.rule("request.user-names")
def user_names(context: RequestContext) -> Breach | None:
    names = {message.name or "" for message in context.prompt.messages if message.role == "user"} - {""}
    if "message_name" in context.provider.refuses:
        summary = "A user message has a name, which the provider does not take."
        return if_refused(context, "message_name", summary, "no names", compact(sorted(names))) if names else None
    if "user_names" in context.provider.refuses:
        summary = "User messages have different names."
        return (
            if_refused(context, "user_names", summary, "no names", compact(sorted(names))) if len(names) > 1 else None
        )
    for given, message in context.pairs:
        if given.role == "user" and given.name and message.name != given.name:
            return Breach("A user's name was dropped or changed.", compact(given.name), compact(message.name))
    return None


@REQUEST.rule("request.tool-id-format")
def tool_id_format(context: RequestContext) -> Breach | None:
    facts = context.provider.tool_ids
    if not facts.pattern:
        return None
    issued = {call.id for given in context.history if given.said for call in given.said.calls}
    for message in context.prompt.messages:
        for id in (call.id or "" for call in message.calls):
            if id not in issued and not facts.pattern.fullmatch(id):
                return Breach(
                    "A call id has a form that the provider refuses.", facts.pattern.pattern, id, refusal=facts
                )
    return None


@REQUEST.rule("request.structured-method")
def structured_method(context: RequestContext) -> Breach | None:
    summary = "Structured output was asked for in a way that the provider refuses."
    schema = mapping(context.prompt.response_format).get("type") == "json_schema"
    if schema and (breach := if_refused(context, "json_schema", summary, "JSON mode or a tool", "json_schema")):
        return breach
    if not (context.prompt.tool_choice and context.prompt.tool_choice.forced):
        return None
    summary = summary if context.turn.structured else "A tool call was forced where the provider refuses that."
    if breach := if_refused(context, "forced_tool", summary, "auto", "a forced tool choice"):
        return breach
    if is_thinking(context):
        expected = "auto, or thinking off"
        return if_refused(context, "forced_tool_while_thinking", summary, expected, "a forced tool choice")
    return None


@REQUEST.rule("request.stream-only", about_setup=True)
def stream_only(context: RequestContext) -> Breach | None:
    if "unstreamed_thinking" in context.provider.refuses and is_thinking(context) and not context.prompt.streamed:
        return if_refused(
            context, "unstreamed_thinking", "Thinking was asked for outside a stream.", "a stream", "no stream"
        )
    return None


@REQUEST.rule("request.refused-field", about_setup=True)
def refused_field(context: RequestContext) -> Breach | None:
    if not (context.provider.refuses or context.provider.parameters.refused):
        return None
    params, summary = context.prompt.params, "The request has a field that the provider refuses."
    for field in _OPTIONAL_FIELDS:
        value, instead = params.get(field), context.provider.parameters.renamed.get(field, f"no {field}")
        sent = value is not None and value is not False and value != []
        if sent and (breach := if_refused(context, field, summary, instead, compact({field: value}))):
            return breach
    for name, refusal in context.provider.parameters.refused.items():
        if params.get(name) is not None and name not in context.turn.params:
            return Breach(summary, f"no {name}", Quoted({name: params[name]}), refusal=refusal)
    if params.get("tools") == []:
        return if_refused(context, "empty_tools", summary, "no tools key", '"tools":[]')
    if context.prompt.tool_choice and not context.prompt.tools and not context.turn.tool_choice:
        return if_refused(context, "choice_without_tools", summary, "no tool_choice", str(context.prompt.tool_choice))
    if context.prompt.tools and is_thinking(context):
        summary = "Tools went to a model that refuses them while it thinks."
        off = compact(context.provider.thinking.switch(False))
        return if_refused(context, "tools_while_thinking", summary, off, "thinking on")
    return None


@REQUEST.rule("request.empty-message", unless=("request.text", "request.tool-calls", "request.content-null"))
def empty_message(context: RequestContext) -> Breach | None:
    for message in context.prompt.messages:
        has_other_part = any(isinstance(part, OtherPart) for part in message.parts)
        if message.role == "assistant" and not (message.text or message.calls or message.reasoning or has_other_part):
            summary = "An empty assistant message went where it is refused."
            return if_refused(context, "empty_assistant", summary, "text, calls or no message", "an empty message")
    return None


@REQUEST.rule("request.invalid-arguments", unless=("request.tool-arguments", "request.tool-calls"))
def invalid_arguments(context: RequestContext) -> Breach | None:
    refusal = context.provider.refuses.get("invalid_arguments")
    if not refusal:
        return None
    for message in context.prompt.messages:
        for call in message.calls:
            if call.args is None and call.raw:
                summary = "A call went back with arguments that are not a JSON object, which the provider refuses."
                return Breach(summary, "{}", Quoted(call.raw), refusal=refusal)
    return None


def is_thinking(context: RequestContext) -> bool | None:
    """As `context.thinks`, but any other value in the switch's place, such as another effort, counts as on."""
    off = context.provider.thinking.switch(False)
    return True if context.prompt.thinking is None and _sets(context.prompt.params, off) else context.thinks


def _sets(value: Any, switch: Any) -> bool:
    if not isinstance(switch, dict):
        return value is not None
    return any(_sets(mapping(value).get(key), each) for key, each in switch.items())


@REQUEST.rule("request.token-limit", about_setup=True)
def token_limit(context: RequestContext) -> Breach | None:
    wanted, sent = context.turn.max_tokens, context.prompt.max_tokens
    if wanted is not None and sent != wanted:
        return Breach("The token cap was dropped or changed.", str(wanted), compact(sent))
    return None
