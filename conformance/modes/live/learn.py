"""Works out an endpoint's dialect from the replies that it gave."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, get_args

import yaml

from conformance.core.decoded import DecodedResponse
from conformance.core.json_values import compact
from conformance.core.think_tags import CLOSE, OPEN, split_tags
from conformance.judging.echo_probes import probes_in
from conformance.modes.live.session import LiveSession
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.providers import Provider, load_provider, provider_names
from conformance.providers.schema import Channel, Fact
from conformance.rules.contexts import EchoProbe

HEADER = "# Learnt by `conformance live`. The next run overwrites this file, so copy it to keep or edit it.\n"

T = TypeVar("T")
Section = dict[str, Any]


def observed(session: LiveSession) -> dict[str, Section]:
    """By section of a provider file, the keys that this run gave evidence for."""
    recorded_turns = [each for setup in list(session.setups.values()) for each in setup.recorded_turns]
    responses = [
        session.upstream.decode(recorded_turn.exchange.response)
        for recorded_turn in recorded_turns
        if recorded_turn.probe is None
    ]
    replies = [decoded for decoded in responses if decoded.as_sent.error is None]
    reasoning, framing = _reasoning(replies), session.protocol.observe(responses)
    newest_cap, *older_caps = session.protocol.token_limits
    sections = {
        "reasoning": reasoning,
        "thinking": _thinking(session),
        "echo": _echo(
            probes_in(recorded_turns, False, session.upstream.decode),
            probes_in(recorded_turns, True, session.upstream.decode),
            session.provider.echo.field or reasoning.get("field"),
        ),
        **framing,
        "usage": framing.get("usage", {}) | _usage(replies),
        "token_limit": {"field": newest_cap} if older_caps and newest_cap in session.caller.extras else {},
    }
    return {name: section for name, section in sections.items() if section}


def outdated(provider: Provider, seen: dict[str, Section]) -> list[str]:
    """A line for each fact that the provider's file states and the endpoint contradicted."""
    lines = []
    for name, section in seen.items():
        fact = getattr(provider, name)
        stated = fact.model_dump(mode="json", exclude_unset=True) if isinstance(fact, Fact) else {}
        for key in (key for key in section if key in stated and key not in ("missing", "forbidden")):
            lenient = key == "level" and (stated[key], section[key]) == ("may", "should")
            if stated[key] != section[key] and not lenient:
                lines.append(f"{name}.{key}: the file says {compact(stated[key])}, and we saw {compact(section[key])}")
    return lines


def provider_file(sessions: Sequence[LiveSession]) -> str:
    """The provider's file, brought up to date with what was seen of one model, in each protocol."""
    provider = sessions[0].provider.whole
    parent = next((name for name in provider.lineage if name in provider_names()), None)
    inherited, known = _sections(load_provider(parent)) if parent else {}, _sections(provider)
    sections = {name: value for name, value in known.items() if value != inherited.get(name)}
    protocols = dict(known.get("protocols", {}))
    for session in sessions:
        if (name := session.protocol.name) == DEFAULT_PROTOCOL.name:
            sections |= _learnt(session, known)
        else:
            protocols[name] = protocols.get(name, {}) | _learnt(session, protocols.get(name, {}))
            sections["protocols"] = protocols
    if provider.protocol_names[0] not in (session.protocol.name for session in sessions):
        sections["default_protocol"] = sessions[0].protocol.name
    document = {
        "format": 1,
        "name": provider.name.removesuffix("-learnt") + "-learnt",
        **({"extends": parent} if parent else {}),
    }
    return HEADER + yaml.safe_dump(document | sections, sort_keys=False, allow_unicode=True, default_flow_style=False)


def _learnt(session: LiveSession, known: dict[str, Section]) -> dict[str, Section]:
    """The sections that the session has something to add to."""
    endpoint, sections = session.upstream.endpoint, dict[str, Section]()
    evidence = {
        "source": f"conformance live, with the model {session.model.name}",
        "date": datetime.datetime.now(datetime.UTC).date().isoformat(),
        "strength": "recorded",
    }
    if endpoint.base_url != session.provider.endpoint.url:
        sections["endpoint"] = {
            "url": endpoint.base_url,
            "key_variable": endpoint.key_variable,
            "key_optional": not endpoint.key,
        }
    for name, section in observed(session).items():
        stated = {key: value for key, value in known.get(name, {}).items() if key != "note"}
        sections[name] = stated | section | ({} if name == "refuses" else evidence)
    return sections


def _sections(provider: Provider) -> dict[str, Any]:
    return provider.model_dump(mode="json", exclude_defaults=True, exclude={"name", "title", "extends", "format"})


def _usual(values: Iterable[T]) -> T | None:
    return next((value for value, _ in Counter(values).most_common(1)), None)


def _reasoning(responses: list[DecodedResponse]) -> Section:
    replies = [decoded.as_sent for decoded in responses]
    if (channels := _usual(reply.channels for reply in replies if reply.reasoning)) and channels[0] in get_args(
        Channel
    ):
        return {"field": channels[0], **({"mirror": channels[1]} if len(channels) > 1 else {})}
    if any(split_tags(reply.text) for reply in replies):
        return {"field": "think_tags"}
    if 2 * sum(CLOSE in reply.text and OPEN not in reply.text for reply in replies) > len(replies):
        return {"field": "think_tags", "opened_by_prompt": True}
    return {}


def _thinking(session: LiveSession) -> Section:
    found = session.caller.switches
    if not found or not (found.working or found.thinks):
        return {}
    return {**(found.working[0].model_dump(exclude_defaults=True) if found.working else {}), "default": found.thinks}


def _echo(own: dict[Any, EchoProbe], foreign: dict[Any, EchoProbe], preferred: str | None) -> Section:
    if not (bare := own.get(None)):
        return {}
    tried = {channel: probe for channel, probe in own.items() if channel}
    refused = {channel: {"status": probe.status} for channel, probe in tried.items() if probe.status >= 400}
    accepted = [channel for channel in tried if channel not in refused]
    if bare.status >= 400:
        return {"level": "must", **_fields(accepted, preferred), "missing": {"status": bare.status}} if accepted else {}
    forbidden = {"forbidden": refused} if refused else {}
    if arrives := [channel for channel in accepted if (tried[channel].prompt_tokens or 0) > (bare.prompt_tokens or 0)]:
        strict = None in foreign and foreign[None].status >= 400 and any(each.status < 300 for each in foreign.values())
        return {"level": "must" if strict else "should", **_fields(arrives, preferred), **forbidden}
    if preferred in refused:
        return {"level": "never", **forbidden}
    return {"level": "may", **forbidden} if bare.prompt_tokens else forbidden


def _fields(channels: list[str], preferred: str | None) -> Section:
    first, *rest = sorted(channels, key=lambda channel: channel != preferred)
    return {"field": first, "also": rest}


def _usage(responses: list[DecodedResponse]) -> Section:
    apart = any(
        each.get("reasoning") and each.get("total") == each.get("input", 0) + each.get("output", 0) + each["reasoning"]
        for each in (decoded.as_sent.usage or {} for decoded in responses)
    )
    return {"reasoning_apart": True} if apart else {}
