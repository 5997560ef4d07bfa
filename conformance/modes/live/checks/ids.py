"""Whether ids are new each time. Clients keep messages and calls by id, so a repeated one replaces the earlier."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.core.dotted_paths import value_at
from conformance.core.json_values import compact, string
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ToolCall
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.notes import long_question
from conformance.modes.live.checks.run import CheckResponse, CheckRun
from conformance.modes.live.checks.streaming import ASKING_FOR_A_CALL, whole_call
from conformance.modes.live.protocol_checks import protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.registry import Breach

_RULE = "wire.ids-differ"


def checks(protocol: WireProtocol) -> Iterator[Check]:
    if protocol_checks(protocol).reply_id:
        yield Check("reply-ids", "A new id for each reply", "Basics", _RULE, reply_ids)
    yield Check("call-ids", "A new id for each call of a conversation", "Tools", _RULE, call_ids)


def reply_ids(run: CheckRun) -> Breach | None:
    first, second = _id_of(run, run.plain()), _id_of(run, long_question(run))
    return Breach("Two replies have the same id.", "a new id", compact(second)) if first == second else None


def _id_of(run: CheckRun, answer: CheckResponse) -> str:
    if not (id := string(value_at(answer.context.decoded.body, protocol_checks(run.session.protocol).reply_id))):
        raise Untested("inconclusive", "the reply has no id")
    return id


def call_ids(run: CheckRun) -> Breach | None:
    """Some providers number the calls of each conversation, so the second call is asked for in the same one."""
    if not (id := whole_call(run).reply.calls[0].id):
        raise Untested("inconclusive", "the call has no id")
    earlier = (
        HistoryMessage("user", "What is the weather in Lima? Use the get_weather tool."),
        HistoryMessage("assistant", calls=(ToolCall(id, "get_weather", {"city": "Lima"}, '{"city": "Lima"}'),)),
        HistoryMessage("tool", '{"temp_c": 22}', "get_weather", call_id=id),
        HistoryMessage("assistant", "It is 22 degrees in Lima."),
    )
    prompt = replace(ASKING_FOR_A_CALL, messages=(*earlier, *ASKING_FOR_A_CALL.messages))
    if not (calls := run.ask(prompt, None, None, "inconclusive").reply.calls):
        raise Untested("inconclusive", "the model made no second call")
    if any(call.id == id for call in calls):
        return Breach("A call has the id of an earlier call in the conversation.", "a new id", compact(id))
    return None
