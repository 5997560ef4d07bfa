"""What a simulated provider has to say, a request at a time: written replies, a scenario's, or a cassette's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import RootModel, ValidationError

from conformance.core.http import Exchange, Response
from conformance.modes.serve.simulation import JudgedRequest, Simulation
from conformance.protocols.registry import protocol_of_exchange
from conformance.providers import InputError, Provider
from conformance.providers.files import read_model
from conformance.recordings import NotARecording, read_cassette, read_recording
from conformance.sources.recorded import replay
from conformance.suite import Turn, find_scenarios
from conformance.suite.schema import ScriptedCall
from conformance.suite.situation import ProviderTurn

Respond = Callable[[Simulation, JudgedRequest], Response]

_PLAIN_ANSWER = {"reply": {"text": "This is a simulated answer."}}


@dataclass(frozen=True)
class Script:
    replies: Sequence[Respond]
    protocols: Sequence[str] = ()
    """Those that it was written or recorded in, if it matters."""
    repeats: bool = False
    """Its last reply answers every request that is left."""
    file: str | None = None
    is_recorded: bool = False

    @property
    def name(self) -> str:
        return Path(self.file).stem if self.file else "plain-answers"


def plain_script() -> Script:
    return Script(written_script([_PLAIN_ANSWER]).replies, repeats=True)


def written_script(replies: Sequence[Mapping[str, Any]]) -> Script:
    if isinstance(replies, str | Mapping):
        raise InputError("`replies` is a list, such as [{'status': 503}, {'reply': {'text': 'Hello.'}}]")
    try:
        return _of_turns([each.as_turn() for each in _Replies.model_validate(list(replies)).root])
    except ValidationError as invalid:
        first = max(invalid.errors(), key=lambda each: len(each["loc"]))
        number, *keys = first["loc"]
        raise InputError(f"{'.'.join(map(str, [f'replies[{number}]', *keys]))}: {first['msg']}") from None


def file_script(path: Path) -> Script:
    return replace(_of_turns([each.as_turn() for each in read_model(path, _Replies).root]), file=str(path))


def scenario_script(selector: str, provider: Provider) -> Script:
    scenarios = find_scenarios([selector])
    if len(scenarios) > 1:
        raise InputError(f"{selector} names {len(scenarios)} scenarios, and one is needed")
    if not (protocols := [name for name in provider.protocol_names if scenarios[0].runs_in(name)]):
        raise InputError(f"the scenario {scenarios[0].id} runs in no protocol that {provider.name} serves")
    return Script(_of_turns(scenarios[0].turns).replies, protocols)


def cassette_script(path: Path) -> Script:
    """Ours may hold each turn both streamed and not. Any other recording has one exchange for each request."""
    turns: dict[int, list[Exchange]] = {}
    try:
        for each in read_cassette(path).turns:
            if each.probe is None:
                turns.setdefault(each.turn, []).append(each.exchange)
    except NotARecording:
        turns = {number: [exchange] for number, exchange in read_recording(path).exchanges}
    if not turns:
        raise InputError("holds no reply of a model", path)
    protocols = dict.fromkeys(protocol_of_exchange(forms[0]).name for forms in turns.values())
    return Script(
        [partial(_replayed, forms) for forms in turns.values()], list(protocols), file=str(path), is_recorded=True
    )


class _Replies(RootModel[list[ProviderTurn]]):
    pass


def _of_turns(turns: Sequence[Turn]) -> Script:
    return Script([partial(Simulation.render, turn=turn) for turn in turns])


def _replayed(forms: Sequence[Exchange], simulation: Simulation, judged: JudgedRequest) -> Response:
    """The recorded bytes. If the request asks for the form that was not recorded, the same reply in that form."""
    readings = [judged.protocol.decode(each.response, judged.context.provider) for each in forms]
    decoded = next((each for each in readings if each.streamed == judged.prompt.streamed), readings[0])
    response, reply = decoded.response, decoded.reply
    if decoded.streamed == judged.prompt.streamed or response.status >= 300:
        again = replay(response)
        waits = {name: value for name, value in response.headers.items() if name.startswith("retry-after")}
        return replace(again.response(), headers=again.headers | waits)
    said = {
        "reasoning": reply.reasoning,
        "text": reply.text,
        "refusal": reply.refusal,
        "tool_calls": [
            ScriptedCall(name=c.name or "", id=c.id, args=c.args or {}, invalid=c.raw if c.args is None else None)
            for c in reply.calls
        ],
        "usage": reply.usage if reply.usage and {"input", "output"} <= reply.usage.keys() else None,
        "error": reply.error,
    }
    said |= {"finish_reason": reply.finish} if reply.finish in ("length", "content_filter") else {}
    turn = ProviderTurn.model_validate({"reply": said, "end": "cut" if decoded.cut else "done"})
    return simulation.render(judged, turn.as_turn())
