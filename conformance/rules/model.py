"""`model.*`: whether a real model did what the scenario needs. If not, nothing was tested."""

from conformance.core.json_values import compact, includes
from conformance.core.think_tags import split_tags
from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted, tool_names
from conformance.rules.registry import MODEL, Breach
from conformance.rules.wire_calls import calls_with_bad_json
from conformance.suite.schema import Expect


def _expect(context: AnyResponseContext) -> Expect:
    return context.turn.expect if context.turn and context.succeeded else Expect()


@MODEL.rule("model.tool-arguments-json", split_from="wire.tool-arguments-json")
def tool_arguments_json(context: AnyResponseContext) -> Breach | None:
    for call, frame in calls_with_bad_json(context, by_model=True):
        return Breach("The model wrote arguments that are no JSON object.", "an object", Quoted(call.raw), frame)
    return None


@MODEL.rule("model.tool-calls", unless=("model.tool-arguments-json",))
def tool_calls(context: AnyResponseContext) -> Breach | None:
    wanted, names = _expect(context).tool_calls, [call.name for call in context.reply.calls if call.args is not None]
    if wanted is None:
        return None
    needed = [call.name for call in wanted]
    if (names and not needed) or any(names.count(name) < needed.count(name) for name in needed):
        summary = "The model did not make the calls that the scenario needs."
        return Breach(summary, tool_names([*needed], needed), tool_names(names, [*needed, *context.asked.tool_names]))
    return None


@MODEL.rule("model.tool-arguments", unless=("model.tool-calls",))
def tool_arguments(context: AnyResponseContext) -> Breach | None:
    for wanted in _expect(context).tool_calls or ():
        given = [call.args for call in context.reply.calls if call.name == wanted.name]
        fits = (includes(args, wanted.args) if wanted.args else args == {} for args in given)
        if wanted.args is not None and not any(fits):
            return Breach("The model called the tool with other arguments.", compact(wanted.args), Quoted(given))
    return None


@MODEL.rule("model.text", unless=("model.tool-calls",))
def text(context: AnyResponseContext) -> Breach | None:
    wanted = _expect(context).text_contains
    if wanted and wanted.casefold() not in context.reply.text.casefold():
        return Breach("The answer lacks what the scenario looks for.", compact(wanted), Quoted(context.reply.text))
    return None


@MODEL.rule("model.reasoning", reads="reasoning")
def reasoning(context: AnyResponseContext) -> Breach | None:
    if _expect(context).reasoning and not context.reply.reasoning and not split_tags(context.reply.text):
        return Breach("The model did not reason, so there was no reasoning to test.", "reasoning", "none")
    return None


@MODEL.rule("model.finish-reason")
def finish_reason(context: AnyResponseContext) -> Breach | None:
    wanted, actual = _expect(context).finish_reason, context.reply.finish_reason
    if wanted and wanted not in (actual, context.reply.finish):
        return Breach("The reply ended in another way than the scenario needs.", wanted, actual or "none")
    turn = context.turn if context.succeeded and not wanted else None
    if turn and context.reply.finish == "length" and (turn.tool_choice or turn.response_format or turn.stop):
        return Breach("The reply reached the token cap before it showed what the request asks for.", "an end", actual)
    return None
