"""`wire.*`: the fragments that tool calls arrive in."""

from conformance.core.json_values import compact, integer
from conformance.protocols.chat.rules.book import CHAT_RULES, ChatContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach


@CHAT_RULES.wire.rule("wire.tool-index")
def tool_index(context: ChatContext) -> Breach | None:
    index_of: dict[int, int] = {}
    taken: set[int] = set()
    if not context.decoded.streamed:
        return None
    for fragment in context.decoded.fragments:
        index = integer(sent := fragment.data.get("index"))
        if index is None:
            return Breach("A tool fragment has no index.", "an index", compact(sent), fragment.frame)
        if fragment.first and index in taken:
            return Breach("Two calls share an index.", "a new index", str(index), fragment.frame)
        if index != index_of.setdefault(fragment.call, index):
            return Breach("A call's index changes.", str(index_of[fragment.call]), str(index), fragment.frame)
        taken.add(index)
    return None


@CHAT_RULES.wire.rule("wire.tool-numbering", unless=("wire.tool-index", "wire.type", "wire.tool-fragment-identity"))
def tool_numbering(context: ChatContext) -> Breach | None:
    if not context.decoded.streamed:
        return None
    for fragment in context.decoded.fragments:
        if fragment.first and (index := integer(fragment.data.get("index"))) != fragment.call:
            return Breach("The calls are not numbered from 0.", str(fragment.call), str(index), fragment.frame)
    return None


@CHAT_RULES.wire.rule("wire.tool-type", unless=("wire.tool-name",))
def tool_type(context: ChatContext) -> Breach | None:
    for fragment in (each for each in context.decoded.fragments if each.first):
        if (kind := fragment.data.get("type")) not in ("function", "custom"):
            return Breach("A call has no type.", '"function"', compact(kind), fragment.frame)
    return None


@CHAT_RULES.wire.rule("wire.tool-fragment-identity")
def tool_fragment_identity(context: ChatContext) -> Breach | None:
    for frame in context.decoded.blank_fragments:
        return Breach("A tool fragment is empty, and belongs to no call.", "no fragment", "an empty one", frame)
    for fragment in context.decoded.fragments:
        if fragment.first:
            continue
        call, sent = (
            context.reply.calls[fragment.call],
            {"id": fragment.data.get("id"), "name": fragment.function.get("name")},
        )
        if sent["id"] and sent["id"] != call.id:
            return Breach("A later fragment has a new id.", "none, or null", Quoted(sent["id"]), fragment.frame)
        if "" in sent.values() or (call.id and sent["id"] == call.id) or (call.name and sent["name"] == call.name):
            summary = f"A later fragment {'has an empty' if '' in sent.values() else 'repeats the'} id or name."
            actual = compact(sent) if not sent["name"] or sent["name"] in context.asked.tool_names else Quoted(sent)
            return Breach(summary, "neither, or null", actual, fragment.frame)
    return None


@CHAT_RULES.wire.rule("wire.tool-arguments-string")
def tool_arguments_string(context: ChatContext) -> Breach | None:
    for fragment in context.decoded.fragments:
        arguments = fragment.function.get("arguments")
        if not isinstance(arguments, str | None):
            return Breach("A call's arguments are not a string.", "JSON text", Quoted(arguments), fragment.frame)
    with_text = {each.call for each in context.decoded.fragments if each.function.get("arguments") is not None}
    if not context.finished:
        return None
    for fragment in context.decoded.fragments:
        if fragment.first and fragment.call not in with_text and not fragment.free_text:
            return Breach("A call's arguments are not a string.", "JSON text", "null or absent", fragment.frame)
    return None
