"""What a scenario has to do with a provider: whether it can be asked of it, and whether it is known to happen there."""

from collections.abc import Iterator

from conformance.core.history import media_in
from conformance.core.json_values import mappings
from conformance.protocols.base import WireProtocol
from conformance.providers import GENERIC, Provider
from conformance.providers.schema import Refusable
from conformance.results.schema import When
from conformance.rules.request_limits import media_fault
from conformance.suite import Scenario, Turn

_ACCIDENTS = ("wire.cut", "wire.error-frame")
"""Any provider's stream can break off or end in an error, whatever its dialect."""

_REFUSED: dict[Refusable, str] = {
    "json_schema": "JSON schemas",
    "forced_tool": "a forced tool",
    "forced_tool_while_thinking": "a forced tool while it thinks",
    "tools_while_thinking": "tools while it thinks",
    "stop": "stop sequences",
    "seed": "a seed",
    "logprobs": "logprobs",
}


def unsupported(scenario: Scenario, provider: Provider, thinking: bool | None = None) -> str | None:
    """Why a scenario asks what this provider is known not to do. `thinking` replaces the scenario's setting."""
    if scenario.needs_thinking and not provider.thinking.switch(scenario.thinking):
        return "no thinking switch is known for this provider"
    thinking = scenario.thinking if thinking is None else thinking
    thinks = provider.thinking.default if thinking is None else thinking
    for turn in scenario.turns:
        if turn.expect.reasoning and provider.reasoning.field == "none":
            return "this provider sends no reasoning text"
        for feature in _features(turn, bool(scenario.tools), bool(thinks)):
            if feature in provider.refuses and feature not in provider.parameters.renamed:
                return f"this provider refuses {_REFUSED[feature]}"
    return None


def unsupported_input(scenario: Scenario, provider: Provider, protocol: WireProtocol) -> str | None:
    """Why the application's media or cache marks would be a mistake of its own at this provider."""
    for given in (*scenario.history, *scenario.turns):
        for media in media_in(given):
            if (limits := provider.media.get(media.kind)) and media_fault(media, limits):
                return f"this provider does not take the scenario's {media.kind}"
    forms = {mark.form for mark in scenario.cache_marks} - {*provider.cache.marks, *protocol.cache_marks}
    return f"this provider is not known to read {min(forms)}" if forms else protocol.cannot_ask(scenario)


def _features(turn: Turn, with_tools: bool, thinks: bool) -> Iterator[Refusable]:
    forced = turn.tool_choice not in (None, "auto", "none")
    asked: dict[Refusable, object] = {
        "json_schema": (turn.response_format or {}).get("type") == "json_schema",
        "forced_tool": forced,
        "forced_tool_while_thinking": forced and thinks,
        "tools_while_thinking": with_tools and thinks,
        "stop": turn.stop or turn.params.get("stop"),
        "seed": "seed" in turn.params,
        "logprobs": turn.params.get("logprobs"),
    }
    return (feature for feature, used in asked.items() if used)


def is_robustness(scenario: Scenario, provider: Provider) -> bool:
    """Whether a simulation of this scenario makes a named provider do what it is not known to do."""
    if GENERIC in provider.lineage or not set(scenario.providers or ()).isdisjoint(provider.lineage):
        return False
    if scenario.known_of is not None:
        return set(scenario.known_of).isdisjoint(provider.lineage)
    known = {each.rule for each in provider.departures if not each.scenarios or scenario.id in each.scenarios}
    if not known.union(_ACCIDENTS).issuperset(scenario.breaks):
        return True
    return provider.tool_calls.whole and any(map(_splits_a_call, scenario.turns))


def traffic_of(scenario: Scenario, provider: Provider) -> When:
    """Whether a simulation of this scenario shows sound replies, a fault of this provider's, or one that we plant."""
    is_its_own = not set(scenario.providers or ()).isdisjoint(set(provider.lineage) - {GENERIC})
    is_unusual = scenario.known_of is not None or not set(scenario.breaks) <= set(_ACCIDENTS)
    if is_robustness(scenario, provider) or (is_unusual and GENERIC in provider.lineage and not is_its_own):
        return "planted fault"
    return "known fault" if scenario.breaks or any(map(_fails, scenario.turns)) else "ordinary"


def _fails(turn: Turn) -> bool:
    ends_badly = turn.end in ("cut", "stall", "hold") or (turn.end == "eof" and turn.raises is not None)
    return turn.status >= 400 or turn.reply.error is not None or ends_badly


def _splits_a_call(turn: Turn) -> bool:
    pieces = [piece for frame in turn.frames or () for piece in mappings((frame.model_extra or {}).get("tool_calls"))]
    return len(pieces) > len(turn.reply.tool_calls) > 0
