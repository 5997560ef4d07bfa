"""Echo probes: one continuation sent several times, with the reasoning in each field and in none."""

from collections.abc import Callable, Sequence

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Response
from conformance.recordings import RecordedTurn
from conformance.rules.contexts import EchoProbe


def probe_name(channel: str | None, foreign_ids: bool) -> str:
    """What a cassette calls the continuation that has its reasoning in that field, or none."""
    return f"{'foreign-ids' if foreign_ids else 'echo'}:{channel or 'none'}"


def probes_in(
    recorded_turns: Sequence[RecordedTurn], foreign_ids: bool, decode: Callable[[Response], DecodedResponse]
) -> dict[str | None, EchoProbe]:
    """The provider's answer to each probe, by the field that the reasoning was in."""
    prefix = probe_name(None, foreign_ids).removesuffix("none")
    probes = {}
    for recorded_turn in recorded_turns:
        name, response = recorded_turn.probe or "", recorded_turn.exchange.response
        if name.startswith(prefix) and (response.status < 300 or response.status in (400, 422)):
            channel, usage = name.removeprefix(prefix), decode(response).as_sent.usage or {}
            probes[None if channel == "none" else channel] = EchoProbe(response.status, usage.get("input"))
    return probes
