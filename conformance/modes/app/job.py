"""Which cases an application has."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from conformance.core.json_values import compact, parse_json
from conformance.drivers.application import is_command
from conformance.engine.plan import Selection
from conformance.judging.case_key import CaseKey
from conformance.judging.case_setup import SIMULATED_MODEL, real_name
from conformance.protocols.base import WireProtocol
from conformance.providers import GENERIC, InputError, Provider
from conformance.results.schema import ScenarioInfo
from conformance.suite.situation import Situation, UserTurn, find_situations

Tools = Mapping[str, dict[str, Any]]
"""By name, the tools that the model may call, each with the arguments to give it."""

DEADLINE = 60.0
"""Seconds for a case. An application's own retries wait in earnest."""


@dataclass(frozen=True)
class AppJob:
    spec: str
    provider: Provider
    protocol: WireProtocol
    model: str
    situation: Situation
    tools: Tools
    deadline: float = DEADLINE
    streams_graph: bool = True

    @cached_property
    def key(self) -> CaseKey:
        situation, provider = self.situation, self.provider.in_protocol(self.protocol.name)
        about = ScenarioInfo(title=situation.title, source=situation.source, file=situation.own_file)
        return CaseKey(
            provider, self.protocol.name, self.model, "simulated", situation.id, about, self.spec, rerun=self._command
        )

    @property
    def time_limit(self) -> float:
        """The deadline, and the time that the situation itself takes."""
        return self.deadline + sum(each.pause + sum(step.delay for step in each.steps) for each in self.user_turns)

    @property
    def batch(self) -> object:
        return id(self)

    @property
    def user_turns(self) -> list[UserTurn]:
        return self.situation.user_turns(with_calls=bool(self.tools))

    @property
    def skip_reason(self) -> str | None:
        """Why the situation does not apply, as far as that is known before it runs."""
        calls = {turn.call for turn in self.situation.turns} - {None}
        if calls and self.situation.needs_tool and not self.tools:
            return "the situation needs a tool: name one that is safe to run, with --tool 'NAME=JSON'"
        if "broken" in calls and not self.protocol.supports("broken-arguments"):
            return f"{self.protocol.title} has no call whose arguments are broken"
        if is_command(self.spec) and len(self.user_turns) > 1:
            return "the situation needs several turns, and a command is run for one"
        return None

    @property
    def _command(self) -> str:
        words = ["conformance", "app", self.spec, "--provider", self.provider.reference, "--model", self.model]
        words += [] if self.protocol.name == self.provider.protocol_names[0] else ["--protocol", self.protocol.name]
        words += [word for name, args in self.tools.items() for word in ("--tool", f"{name}={compact(args)}")]
        words += [] if self.streams_graph else ["--via", "invoke"]
        return shlex.join([*words, "--scenario", self.situation.own_file or self.situation.id])


def plan_app(spec: str, selection: Selection, model: str | None, tools: Tools, deadline: float | None) -> list[AppJob]:
    """The cases that wait longest come first, so that no worker is left with one at the end."""
    if list(selection.via) not in ([], ["stream"], ["invoke"]):
        raise InputError("an application's graph is called in one way: via `stream` or via `invoke`")
    streams = "invoke" not in selection.via
    situations = sorted(find_situations(selection.scenarios), key=_waiting, reverse=True)
    providers = Selection(providers=selection.providers or [GENERIC]).named_providers()
    jobs = [
        AppJob(
            spec,
            provider,
            protocol,
            model or real_name(SIMULATED_MODEL, provider, protocol),
            situation,
            tools,
            deadline or DEADLINE,
            streams,
        )
        for situation in situations
        for provider in providers
        for protocol in selection.protocols_for(provider)
        if situation.runs_in(protocol.name)
    ]
    if not jobs:
        served = "; ".join(f"{each.name} serves {', '.join(each.protocol_names)}" for each in providers)
        raise InputError(f"there is nothing to run in that protocol: {served}")
    return jobs


def read_tools(options: Sequence[str]) -> Tools:
    """From the values of `--tool`."""
    tools = {}
    for name, _, text in (each.partition("=") for each in options):
        if not name.strip() or not isinstance(args := parse_json(text), dict):
            example = """--tool 'get_weather={"city": "Paris"}'"""
            raise InputError(f"--tool {name}: give a tool's name and a JSON object of arguments, as in {example}")
        tools[name.strip()] = args
    return tools


def _waiting(situation: Situation) -> tuple[bool, int]:
    return any(each.times == "always" for each in situation.turns), situation.rounds
