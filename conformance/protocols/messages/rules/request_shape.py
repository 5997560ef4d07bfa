"""`request.*`: whether the body has the shape that Messages requires."""

from itertools import groupby, pairwise, takewhile
from typing import Any

from conformance.core.json_values import compact, mappings, string
from conformance.protocols.messages.blocks import Block, blocks_in, is_server_call, is_server_result
from conformance.protocols.messages.rules.book import MESSAGES_RULES
from conformance.protocols.messages.specification import SERVER_BLOCKS
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_dialect import always_refused
from conformance.rules.request_values import changed_answer_schema

_REQUIRED = {
    "text": ("text",),
    "thinking": ("thinking",),
    "redacted_thinking": ("data",),
    "tool_use": ("id", "name"),
    "tool_result": ("tool_use_id",),
    "image": ("source",),
    "document": ("source",),
}
_TYPES = (*_REQUIRED, *SERVER_BLOCKS, "search_result", "tool_addition", "tool_removal")
_CLIENT_KEYS = ("index", "partial_json", "extras", "annotations", "parsed_output")
"""What clients add to a block while they read it. The format grows too often for a list of the keys that it has."""
_ECHO = ("request.echo", "request.echo-advised", "request.echo-exact", "request.thinking-blocks")


@once_per_context
def _messages(context: RequestContext) -> list[dict[str, Any]]:
    return mappings(context.request.json.get("messages"))


@once_per_context
def _blocks(context: RequestContext) -> list[tuple[str, Block]]:
    """Each block of the history, with its place as Anthropic's errors name it."""
    return [
        (f"messages.{number}.content.{position}", block)
        for number, message in enumerate(_messages(context))
        for position, block in enumerate(mappings(message.get("content")))
    ]


def _invalid_block(context: RequestContext, summary: str, expected: str, actual: str) -> Breach:
    """Only some servers check blocks this closely."""
    return Breach(summary, expected, actual, refusal=context.provider.refuses.get("invalid_blocks"))


@MESSAGES_RULES.request.rule("request.token-limit", about_setup=True, replaces_shared=True)
def token_limit(context: RequestContext) -> Breach | None:
    sent, wanted = context.request.json.get("max_tokens"), context.turn.max_tokens
    if wanted is not None and sent != wanted:
        return Breach("The token cap was dropped or changed.", f"max_tokens: {wanted}", f"max_tokens: {compact(sent)}")
    if context.prompt.max_tokens is None and not context.turn.invalid:
        return always_refused("The required token cap is missing.", "an integer", compact(sent), "max_tokens")
    return None


@MESSAGES_RULES.request.rule("request.role", replaces_shared=True, suppresses=("request.history",))
def role(context: RequestContext) -> Breach | None:
    for number, message in enumerate(_messages(context)):
        allowed = ("user", "assistant", "system") if number else ("user", "assistant")
        if message.get("role") not in allowed and not context.turn.invalid:
            summary = "A message has a role that the format lacks in that place."
            return always_refused(
                summary, " or ".join(allowed), compact(message.get("role")), f"messages.{number}.role"
            )
    return None


@MESSAGES_RULES.request.rule("request.content-parts", suppresses=(*_ECHO, "request.block-order"))
def content_parts(context: RequestContext) -> Breach | None:
    issued = [part.kind for given in context.history if given.said for part in given.said.other_parts]
    for place, block in _blocks(context):
        if block.get("type") not in (*_TYPES, *issued) and not (is_server_call(block) or is_server_result(block)):
            summary = "A message has a block that the format lacks."
            return _invalid_block(context, summary, "a block of Messages", f"{compact(block.get('type'))} at {place}")
    return None


@MESSAGES_RULES.request.rule("request.block-fields", unless=("request.content-parts",), suppresses=_ECHO)
def block_fields(context: RequestContext) -> Breach | None:
    for place, block in _blocks(context):
        kind = string(block.get("type"))
        for key in _REQUIRED.get(kind, ()):
            if block.get(key) is None:
                return _invalid_block(context, f"A {kind} block lacks `{key}`.", f"{place}.{key}", "no such field")
        for key in _CLIENT_KEYS:
            if key in block:
                return _invalid_block(context, "A block has a field that the format lacks.", "none", f"{place}.{key}")
        if kind == "text" and block["text"] == "" and "invalid_blocks" in context.provider.refuses:
            return _invalid_block(context, "A text block is empty.", "no block", f"empty text at {place}")
    for position, block in enumerate(mappings(context.request.json.get("system"))):
        if block.get("text") == "" and block.get("cache_control") and "invalid_blocks" in context.provider.refuses:
            return _invalid_block(context, "An empty text block has a cache mark.", "no block", f"system.{position}")
    return None


@MESSAGES_RULES.request.rule("request.tool-arguments")
def tool_arguments(context: RequestContext) -> Breach | None:
    for place, block in _blocks(context):
        if (block.get("type") == "tool_use" or is_server_call(block)) and not isinstance(block.get("input"), dict):
            summary = "A call's input went back as something other than an object."
            return always_refused(summary, "an object", Quoted(compact(block.get("input"))), f"{place}.input")
    return None


@MESSAGES_RULES.request.rule("request.results-together", suppresses=("request.history",))
def results_together(context: RequestContext) -> Breach | None:
    results = {string(block.get("tool_use_id")) for _, block in _blocks(context) if block.get("type") == "tool_result"}
    # The API merges neighbouring messages of one role.
    runs = groupby(_messages(context), lambda message: message.get("role"))
    turns = [[block for message in run for block in blocks_in(message.get("content"))] for _, run in runs]
    for asking, answering in pairwise(turns):
        calls = [string(block.get("id")) for block in asking if block.get("type") == "tool_use"]
        leading = takewhile(lambda block: block.get("type") == "tool_result", answering)
        answered = {string(block.get("tool_use_id")) for block in leading}
        if late := [id for id in calls if id in results and id not in answered]:
            summary = "The results of a reply's calls do not all open the next message."
            refusal = context.provider.refuses.get("unpaired_calls")
            return Breach(summary, f"{len(calls)} results first", f"{len(calls) - len(late)}", refusal=refusal)
    return None


@MESSAGES_RULES.request.rule("request.response-format", replaces_shared=True)
def response_format(context: RequestContext) -> Breach | None:
    """Only a schema can be asked for, with no name or other setting."""
    return changed_answer_schema(context)


@MESSAGES_RULES.request.rule("request.user-names", replaces_shared=True)
def user_names(context: RequestContext) -> Breach | None:
    for number, message in enumerate(_messages(context)):
        if "name" in message:
            return always_refused(
                "A message has a name, which the format lacks.", "no name", "a name", f"messages.{number}"
            )
    return None
