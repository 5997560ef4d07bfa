"""Small faults in a faultless request: each of its values dropped, and changed, in each scenario about inputs.

The scenarios are good enough when each survivor has a reason. `benchmarks/request_mutations.py` tries them all.
"""

import copy
import re
from dataclasses import dataclass, replace
from functools import cache

from conformance.core.history import run_turns
from conformance.core.http import Exchange
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage, prompt_for
from conformance.engine.offline import simulated
from conformance.judging.turn_judge import TurnJudge
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.sources.base import TurnRequest
from conformance.suite import find_scenarios

VENDORS = {"chat": "openai", "messages": "anthropic", "responses": "openai"}
SCENARIOS = ["inputs/*", "caching/cache-marks*", "cache-breakpoints", "tool-failure"]
REASONS = {
    r"(?<!properties)\.(title|\$schema|discriminator)\b": "titles, dialects and discriminators rule no value out",
    r"description\.default: drop": "the default is null",
    r"(kind|State|version|sound\.anyOf\.0)\.type: drop": "the enumeration beside it implies the type",
    r"^chat.*messages\.[12]\.content: drop": "the content beside a call is null",
    r"^chat.*(tools|tool_calls)\.\d\.type: change": "an unknown endpoint may have types of tools of its own",
    r"^messages.*max_tokens: change": "the application gave no cap",
    r"^responses.*(annotations|detail|input\.\d\.type|tools\.\d\.strict): drop": "the application gave none",
    r"^responses.*input\.\d\.id:": "the server needs no id on an item that no reasoning is tied to",
}


@cache
def last_turn(protocol, scenario):
    """The judge, the last step and its request, of a client that loses nothing."""
    (found,), wire = find_scenarios([scenario]), PROTOCOLS[protocol]
    vendor = "generic" if protocol == "chat" and scenario.startswith("cache-marks") else VENDORS[protocol]
    setup, earlier, turns = simulated(load_provider(vendor), found, wire), [], []

    def take_turn(step):
        prompt = replace(prompt_for(found, step.turn, step.history, False, None), model=setup.model)
        request = wire.build_request(prompt, setup.provider)
        turns.append((step, request, tuple(earlier)))
        response = setup.source.answer(asked(setup, *turns[-1])).response()
        earlier.append(Exchange(request, response))
        return HistoryMessage.of(setup.decode(response).reply)

    run_turns(found, take_turn)
    return setup, *turns[-1]


def asked(setup, step, request, earlier):
    prompt = setup.protocol.parse_request(request, setup.provider, earlier)
    return TurnRequest(setup.protocol, setup.provider, setup.scenario, step.number, request, prompt)


def broken_rules(protocol, scenario, edit=lambda body: None):
    setup, step, request, earlier = last_turn(protocol, scenario)
    body = copy.deepcopy(request.json)
    edit(body)
    judge = TurnJudge(setup, ["model"], frozenset(), None)
    return set(judge.request(step, asked(setup, step, replace(request, body=encode(body)), earlier)))


def changed(value):
    if isinstance(value, bool):
        return not value
    return value[:-1] if isinstance(value, str) else 7 if value is None else value + 1


@dataclass(frozen=True)
class Mutant:
    protocol: str
    scenario: str
    path: tuple
    drops: bool

    @property
    def name(self):
        return f"{self.protocol}/{self.scenario}/{'.'.join(map(str, self.path))}: {'drop' if self.drops else 'change'}"

    def edit(self, holder):
        for step in self.path[:-1]:
            holder = holder[step]
        if self.drops:
            del holder[self.path[-1]]
        else:
            holder[self.path[-1]] = changed(holder[self.path[-1]])

    @property
    def survives(self):
        return not broken_rules(self.protocol, self.scenario, self.edit)

    @property
    def reason(self):
        return next((reason for pattern, reason in REASONS.items() if re.search(pattern, self.name)), None)


def places(value, path=()):
    """Of a long list, only the first and last items."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        if isinstance(value, dict) or len(value) < 20 or key in (0, len(value) - 1):
            yield (*path, key), item
            yield from places(item, (*path, key))


def targets():
    """Each protocol with each scenario whose faultless request its vendor takes."""
    pairs = ((name, each) for each in find_scenarios(SCENARIOS) for name in VENDORS if PROTOCOLS[name].runs(each))
    return [(name, each.id) for name, each in pairs if not broken_rules(name, each.id)]


@cache
def mutants():
    return [
        Mutant(protocol, scenario, path, drops)
        for protocol, scenario in targets()
        for path, value in places(last_turn(protocol, scenario)[2].json)
        for drops in ((True,) if isinstance(value, dict | list) else (True, False))
    ]
