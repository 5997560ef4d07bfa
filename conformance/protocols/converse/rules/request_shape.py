"""`request.*`: whether the body has the shape that Converse, and the model behind it, require."""

from collections import Counter
from itertools import pairwise
from typing import Any

from conformance.core.bedrock_blocks import DOCUMENT_NAME
from conformance.core.dotted_paths import value_at
from conformance.core.json_values import compact, mapping, mappings, string
from conformance.protocols.converse.blocks import Block, kind_of, kinds_of
from conformance.protocols.converse.rules.book import CONVERSE_RULES
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_dialect import always_refused, if_refused

_ECHO = ("request.echo", "request.echo-advised", "request.echo-exact", "request.thinking-blocks", "request.block-order")


@once_per_context
def _messages(context: RequestContext) -> list[tuple[Any, list[Block]]]:
    """The role and the blocks of each."""
    return [
        (each.get("role"), mappings(each.get("content"))) for each in mappings(context.request.json.get("messages"))
    ]


@once_per_context
def _blocks(context: RequestContext) -> list[tuple[str, Block]]:
    """Each block of the history, with its place as Bedrock's errors name it."""
    return [
        (f"messages.{number}.content.{position}", block)
        for number, (_, blocks) in enumerate(_messages(context))
        for position, block in enumerate(blocks)
    ]


def _ids(blocks: list[Block], kind: str) -> list[str]:
    return [string(mapping(block[kind]).get("toolUseId")) for block in blocks if kind_of(block) == kind]


@CONVERSE_RULES.request.rule("request.content-parts", suppresses=(*_ECHO, "request.blank-content"))
def content_parts(context: RequestContext) -> Breach | None:
    """A lone key that is not known may be a new kind of block."""
    for place, block in _blocks(context):
        if len(kinds_of(block)) != 1 and (len(block) != 1 or "type" in block):
            summary = "A message has a block that the format lacks."
            return always_refused(
                summary, "an object with one key, such as text", f"the keys {compact(list(block))}", place
            )
    return None


@CONVERSE_RULES.request.rule("request.tool-arguments")
def tool_arguments(context: RequestContext) -> Breach | None:
    for place, block in _blocks(context):
        if (use := mapping(block.get("toolUse"))) and not isinstance(use.get("input"), dict):
            summary = "A call's input went back as something other than an object."
            return always_refused(summary, "an object", Quoted(compact(use.get("input"))), f"{place}.toolUse.input")
    return None


@CONVERSE_RULES.request.rule("request.blank-content", unless=("request.empty-message",), passes_on_refusal=True)
def blank_content(context: RequestContext) -> Breach | None:
    messages = _messages(context)
    for number in (number for number, (_, blocks) in enumerate(messages) if not blocks):
        return if_refused(context, "blank_text", "A message has no blocks.", "a block", f"none in messages.{number}")
    for place, block in _blocks(context):
        if isinstance(block.get("text"), str) and not block["text"].strip():
            return if_refused(context, "blank_text", "A text block is blank.", "no block", f"blank text at {place}")
    last = string(messages[-1][1][-1].get("text")) if messages and messages[-1][0] == "assistant" else ""
    if last != last.rstrip():
        summary = "A final assistant message ends in white space."
        return if_refused(
            context, "trailing_whitespace", summary, "none at its end", compact(last[len(last.rstrip()) :])
        )
    return None


@CONVERSE_RULES.request.rule("request.tool-config", unless=("request.tools",), passes_on_refusal=True)
def tool_config(context: RequestContext) -> Breach | None:
    if not context.request.json.get("toolConfig") and any(message.calls for message in context.prompt.messages):
        summary = "A history with calls went with no tools."
        return if_refused(context, "calls_without_tools", summary, "toolConfig", "none")
    return None


@CONVERSE_RULES.request.rule("request.results-together", suppresses=("request.history", "request.tool-pairing"))
def results_together(context: RequestContext) -> Breach | None:
    messages = [blocks for _, blocks in _messages(context)]
    results = {id for blocks in messages for id in _ids(blocks, "toolResult")}
    for asking, answering in pairwise(messages):
        calls, answered = _ids(asking, "toolUse"), _ids(asking + answering, "toolResult")
        if late := [id for id in calls if id in results and id not in answered]:
            summary, there = "The results of a reply's calls are not all in the next message.", len(calls) - len(late)
            return if_refused(context, "unpaired_calls", summary, f"{len(calls)} results", str(there))
    return None


@CONVERSE_RULES.request.rule(
    "request.tool-pairing",
    unless=("request.history", "request.tool-calls", "request.tool-results"),
    passes_on_refusal=True,
)
def tool_pairing(context: RequestContext) -> Breach | None:
    """A tool that the server ran has its result in the assistant's own message, and clients may move it on."""
    waiting, by_server = Counter[str](), set[str]()
    for role, blocks in _messages(context):
        results = Counter(id for id in _ids(blocks, "toolResult") if role == "user" and id not in by_server)
        for id in results - waiting:
            summary = "A tool result does not follow the call that it answers."
            return if_refused(context, "unpaired_calls", summary, "one result for each call", compact(id))
        for id in waiting - results:
            summary = "A tool call is not followed by its result."
            return if_refused(context, "unpaired_calls", summary, f"a toolResult for {compact(id)}", "none")
        waiting = Counter(_ids(blocks, "toolUse")) - Counter(_ids(blocks, "toolResult"))
        by_server = {string(value_at(block, "toolUse.toolUseId")) for block in blocks} - waiting.keys()
    return None


@CONVERSE_RULES.request.rule("request.document-name")
def document_name(context: RequestContext) -> Breach | None:
    blocks = (
        each for _, block in _blocks(context) for each in (block, *mappings(value_at(block, "toolResult.content")))
    )
    names = Counter(name for block in blocks if isinstance(name := value_at(block, "document.name"), str))
    refusal = context.provider.refuses.get("document_names")
    for name, count in names.items() if refusal else ():
        if not DOCUMENT_NAME.fullmatch(name.replace("_", "-")):  # no refusal of `_` is known
            expected = "letters, digits, single spaces, hyphens and brackets"
            return Breach("A document's name has a character that is refused.", expected, Quoted(name), refusal=refusal)
        if count > 1:
            return Breach("Two documents have the same name.", "a name for each", Quoted(name), refusal=refusal)
    return None


@CONVERSE_RULES.request.rule("request.block-place", unless=("request.history",), passes_on_refusal=True)
def block_place(context: RequestContext) -> Breach | None:
    found = []
    for number, (role, blocks) in enumerate(_messages(context)):
        kinds, place = list(map(kind_of, blocks)), f"one in messages.{number}"
        beside = set(kinds) - {"toolResult", "cachePoint"} if role == "user" and "toolResult" in kinds else set()
        if role == "assistant" and not number:
            summary = "The conversation opens with the assistant."
            found.append(if_refused(context, "opening_assistant", summary, "a user message", "an assistant message"))
        if beside:
            summary = "Another block stands beside a tool's result."
            found.append(if_refused(context, "beside_results", summary, "a message of its own", place))
        if beside & {"document", "video"}:
            summary = "A document or video stands beside a tool's result."
            found.append(if_refused(context, "files_beside_results", summary, "a message of its own", place))
        if any(kind_of(after) == "cachePoint" and _cannot_be_cached(block) for block, after in pairwise(blocks)):
            summary = "A cache point comes straight after a document or video."
            found.append(if_refused(context, "cache_after_file", summary, "a cache point after text", place))
        if any("status" in mapping(block.get("toolResult")) for block in blocks):
            summary = "A tool's result has a status, which this model refuses."
            found.append(if_refused(context, "tool_status", summary, "no status", place))
    return next(filter(None, found), None)


def _cannot_be_cached(block: Block) -> bool:
    return kind_of(block) in ("document", "video") and value_at(block, "document.format") != "pdf"


@CONVERSE_RULES.request.rule("request.refused-field", about_setup=True)
def refused_setting(context: RequestContext) -> Breach | None:
    """Settings lie in groups, so a provider's file names them by their paths."""
    for path, refusal in context.provider.parameters.refused.items():
        value = value_at(context.request.json, path)
        if "." in path and value is not None and value_at(context.turn.params, path) is None:
            summary = "The request has a field that the provider refuses."
            return Breach(summary, f"no {path}", Quoted({path: value}), refusal=refusal)
    return None
