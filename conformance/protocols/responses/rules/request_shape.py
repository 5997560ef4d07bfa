"""`request.*`: whether a request has the shape of this format, and not that of Chat Completions or of a framework."""

from conformance.core.json_values import compact
from conformance.protocols.responses.items import CALL_TYPES, RESULT_TYPES, role_of, type_of
from conformance.protocols.responses.rules.book import RESPONSES_RULES
from conformance.protocols.responses.rules.request_items import sent_items
from conformance.protocols.responses.stored import input_items
from conformance.providers.schema import Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_dialect import if_refused

_INPUT_PARTS = ("input_text", "input_image", "input_file", "input_audio", "input_video")
_OUTPUT_PARTS = ("output_text", "refusal")
_CHAT_LIMITS = ("max_tokens", "max_completion_tokens")
_LOWEST_CAP = 16
"""OpenAI refuses a lower `max_output_tokens`, so a client may raise the cap to this."""
# Servers add fields of their own, which may go back. So we list what is known to come from elsewhere.
_FOREIGN_KEYS = {
    "message": ("tool_calls", "tool_call_id", "reasoning_content", "index", "extras"),
    "reasoning": ("reasoning", "index", "extras"),
    "function_call": ("function", "args", "index", "extras"),
    "function_call_output": ("tool_call_id", "content"),
}
_FOREIGN_ITEMS = ("tool_call", "invalid_tool_call", "tool_use", "thinking", "text", "non_standard")

rule = RESPONSES_RULES.request.rule


@rule("request.token-limit", about_setup=True, replaces_shared=True)
def token_limit(context: RequestContext) -> Breach | None:
    body, wanted = context.request.json, context.turn.max_tokens
    if limits := {field: body[field] for field in _CHAT_LIMITS if body.get(field) is not None}:
        expected = compact({"max_output_tokens": next(iter(limits.values()))})
        return Breach("The token cap went in a field of Chat Completions.", expected, compact(limits))
    if wanted is not None and context.prompt.max_tokens not in (wanted, max(wanted, _LOWEST_CAP)):
        expected, actual = (compact({"max_output_tokens": each}) for each in (wanted, context.prompt.max_tokens))
        return Breach("The token cap was dropped or changed.", expected, actual)
    return None


@rule("request.content-parts")
def content_parts(context: RequestContext) -> Breach | None:
    for item in input_items(context.request.json):
        kind = type_of(item)
        parts = item.get("content") if kind == "message" else item.get("output") if kind in RESULT_TYPES else None
        allowed = _OUTPUT_PARTS if role_of(item) == "assistant" else _INPUT_PARTS
        if isinstance(parts, list):
            types = [part.get("type") if isinstance(part, dict) else type(part).__name__ for part in parts]
            if any(each not in allowed for each in types):
                summary = "A message has a part that the format lacks."
                return Breach(summary, f"parts such as {allowed[0]}", compact(types), refusal=Refusal())
    return None


@rule("request.item-shape", suppresses=("request.history", "request.tool-calls"))
def item_shape(context: RequestContext) -> Breach | None:
    for item in input_items(context.request.json):
        kind = type_of(item)
        if kind in _FOREIGN_ITEMS or (kind == "message" and item.get("role") == "tool"):
            return Breach("The input has an item that the format lacks.", "none", Quoted(item), refusal=Refusal())
        if keys := [key for key in _FOREIGN_KEYS.get(kind, ()) if key in item]:
            summary = "An item has a field that the format lacks."
            return Breach(summary, f"no {keys[0]} on a {kind}", compact(list(item)), refusal=Refusal())
    return None


@rule("request.item-shape")
def reasoning_summary(context: RequestContext) -> Breach | None:
    """Unless the server itself left it out."""
    for item, issued in sent_items(context):
        if (
            type_of(item) == "reasoning"
            and item.get("summary") is None
            and not (issued and "summary" not in issued.item)
        ):
            refusal = Refusal(message="Missing required parameter: 'summary'.")
            return Breach("A reasoning item has no `summary`.", "a list, which may be empty", "none", refusal=refusal)
    return None


@rule("request.tool-arguments")
def tool_arguments(context: RequestContext) -> Breach | None:
    for item in input_items(context.request.json):
        if type_of(item) == "function_call" and not isinstance(arguments := item.get("arguments"), str):
            return Breach("Arguments went back as no string.", "JSON text", Quoted(arguments), refusal=Refusal())
    return None


@rule("request.results-follow")
def results_follow(context: RequestContext) -> Breach | None:
    waiting: set[str] = set()
    for item in input_items(context.request.json):
        kind = type_of(item)
        if kind in CALL_TYPES:
            waiting.add(str(item.get("call_id")))
        elif kind in RESULT_TYPES:
            waiting.discard(str(item.get("call_id")))
        elif waiting:
            summary = "Another item stands between a call and its output."
            return if_refused(context, "separated_results", summary, "only calls and outputs", f"a {kind}")
    return None


@rule("request.tool-pairing", unless=("request.history", "request.tool-calls", "request.tool-results"))
def call_pairing(context: RequestContext) -> Breach | None:
    messages, refusal = context.prompt.messages, context.provider.refuses.get("unpaired_calls")
    called = [call.id for message in messages for call in message.calls]
    answered = [message.call_id for message in messages if message.role == "tool"]
    for id in (each for each in called if each not in answered):
        return Breach(
            "A tool call is not followed by its result.", f"an output for {compact(id)}", "none", refusal=refusal
        )
    on_server = any(context.request.json.get(key) for key in ("previous_response_id", "conversation"))
    called += [item.get("call_id") for item in input_items(context.request.json) if type_of(item).endswith("_call")]
    for id in (each for each in answered if each not in called and not on_server):
        summary = "A tool result does not follow the call that it answers."
        return Breach(summary, "a function_call with that call_id", compact(id), refusal=refusal)
    return None
