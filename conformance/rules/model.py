"""`model.*`: whether a real model did what the scenario needs. If not, nothing was tested."""

from conformance.rules.evidence import Quoted, tool_names
from conformance.rules.registry import MODEL, Breach
from conformance.rules.seen import Answered, includes
from conformance.suite.schema import Expect
from conformance.wire.dialect import split_tags
from conformance.wire.fields import compact


def _expect(seen: Answered) -> Expect:
    return seen.turn.expect if seen.turn and seen.succeeded else Expect()


@MODEL.rule("model.tool-calls")
def tool_calls(seen: Answered) -> Breach | None:
    wanted, names = _expect(seen).tool_calls, [call.name for call in seen.reply.calls if call.args is not None]
    if wanted is None:
        return None
    needed = [call.name for call in wanted]
    if (names and not needed) or any(names.count(name) < needed.count(name) for name in needed):
        summary = "The model did not make the calls that the scenario needs."
        return Breach(summary, tool_names([*needed], needed), tool_names(names, [*needed, *seen.offered]))
    return None


@MODEL.rule("model.tool-arguments", unless=("model.tool-calls",))
def tool_arguments(seen: Answered) -> Breach | None:
    for wanted in _expect(seen).tool_calls or ():
        given = [call.args for call in seen.reply.calls if call.name == wanted.name]
        fits = (includes(args, wanted.args) if wanted.args else args == {} for args in given)
        if wanted.args is not None and not any(fits):
            return Breach("The model called the tool with other arguments.", compact(wanted.args), Quoted(given))
    return None


@MODEL.rule("model.text", unless=("model.tool-calls",))
def text(seen: Answered) -> Breach | None:
    wanted = _expect(seen).text_contains
    if wanted and wanted.casefold() not in seen.reply.text.casefold():
        return Breach("The answer lacks what the scenario looks for.", compact(wanted), Quoted(seen.reply.text))
    return None


@MODEL.rule("model.reasoning")
def reasoning(seen: Answered) -> Breach | None:
    if _expect(seen).reasoning and not seen.reply.reasoning and not split_tags(seen.reply.text):
        return Breach("The model did not reason, so there was no reasoning to test.", "reasoning", "none")
    return None


@MODEL.rule("model.finish-reason")
def finish_reason(seen: Answered) -> Breach | None:
    wanted, actual = _expect(seen).finish_reason, seen.reply.finish_reason
    if wanted and actual != wanted:
        return Breach("The reply ended in another way than the scenario needs.", wanted, actual or "none")
    return None
