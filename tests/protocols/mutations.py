"""Small faults in MessagesAdapter and ResponsesAdapter, in what they read and in what they send.

There are two kinds. Chat's quiet changes are made to each text. And each value that the protocol's own scenarios hold
is lost or altered, one at a time. `benchmarks/protocol_mutations.py` tries them all.
"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial
from itertools import product

from conformance.adapters import MessagesAdapter, ResponsesAdapter
from conformance.drivers.langchain.factory import factory_for
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from tests.engine.running import runner
from tests.rules.mutations import DELTA_CHANGES, SCENARIOS, TEXT_CHANGES, VALUE_CHANGES, in_strings

ADAPTERS = {"messages": MessagesAdapter, "responses": ResponsesAdapter}
_DATA = ("input", "args", "action", "operation", "arguments", "tools", "outputs")
"""Keys of a block or item whose values have no fixed shape."""


def tampered(protocol, direction, change):
    """An adapter that calls `change` on the history of each request (`out`), or on each reply's parts (`in`)."""

    class Mutated(ADAPTERS[protocol]):
        def _get_request_payload(self, *args, **kwargs):
            body = super()._get_request_payload(*args, **kwargs)
            if direction == "out":
                key = "messages" if protocol == "messages" else "input"
                body[key] = json.loads(json.dumps(body[key]))  # it may share objects with the caller's messages
                change({"history": body[key]})
            return body

        def _generate(self, *args, **kwargs):
            result = super()._generate(*args, **kwargs)
            self._change(result.generations[0].message)
            return result

        def _stream(self, *args, **kwargs):
            for chunk in super()._stream(*args, **kwargs):
                self._change(chunk.message)
                yield chunk

        def _change(self, message):
            if direction == "in":
                is_text = isinstance(message.content, str)
                blocks = [{"type": "text", "text": message.content}] if is_text else message.content
                change({"content": blocks, "calls": message.tool_calls, "usage": message.usage_metadata})
                message.content = "".join(block.get("text", "") for block in blocks) if is_text else blocks

    return Mutated


def places(value, path=""):
    """Each value as (path, parent, key). A list's item is named by its role and type: `history[user].content[text]`."""
    if isinstance(value, dict):
        for key in [key for key in value if key != "type" and value[key] not in (None, "", [], {})]:
            yield (inner := f"{path}.{key}".lstrip(".")), value, key
            yield from places(value.get(key), inner) if key not in _DATA else ()
    elif isinstance(value, list):
        for at, item in reversed(list(enumerate(value))):  # backwards, so that the caller may remove or add
            if isinstance(item, dict):
                yield (inner := f"{path}[{item.get('role') or item.get('type')}]"), value, at
                yield from places(item, inner)


def at(paths, edit):
    def change(root):
        for _, parent, key in [each for each in places(root) if each[0] in paths]:
            edit(parent, key)

    return change


@cache
def _jobs(protocol, scenarios, via):
    plan = plan_offline(Selection(["reference"], ["generic"], scenarios, [via], protocols=[protocol]))
    return [job for job in plan.jobs if job.adapter and job.setup.source.name == "simulated"]


@dataclass(frozen=True)
class Mutant:
    name: str
    protocol: str
    direction: str
    start: object
    """Makes the change for one conversation."""
    scenarios: tuple = SCENARIOS
    via: str = "invoke"

    def found_by(self):
        """The first scenario in which the mutant breaks a rule, or None if it survives them all."""
        return next(filter(self.broken_rules, self.scenarios), None)

    def broken_rules(self, scenario):
        factory = factory_for(tampered(self.protocol, self.direction, self.start()), "mutant")
        (job,) = _jobs(self.protocol, (scenario,), self.via)
        return {finding.rule for finding in runner().run(job, factory).findings}


# Changes to a text

_USER, _ASSISTANT = "history[user].content", "history[assistant].content"
TEXT_PLACES = {
    "messages": {
        "text-in": ["content[text].text"],
        "reasoning-in": ["content[thinking].thinking"],
        "user-out": [_USER, f"{_USER}[text].text"],
        "tool-result-out": [f"{_USER}[tool_result].content"],
        "text-out": [_ASSISTANT, f"{_ASSISTANT}[text].text"],
        "reasoning-out": [f"{_ASSISTANT}[thinking].thinking"],
    },
    "responses": {
        "text-in": ["content[text].text"],
        "reasoning-in": ["content[reasoning].summary[summary_text].text"],
        "user-out": [_USER],
        "tool-result-out": ["history[function_call_output].output"],
        "text-out": [f"{_ASSISTANT}[output_text].text"],
        "reasoning-out": ["history[reasoning].summary[summary_text].text"],
    },
}
ARGUMENT_PLACES = {
    "messages": {"arguments-in": ["calls[tool_call].args"], "arguments-out": [f"{_ASSISTANT}[tool_use].input"]},
    "responses": {"arguments-in": ["calls[tool_call].args"], "arguments-out": ["history[function_call].arguments"]},
}


def _text(change, parent, key):
    if isinstance(parent[key], str):
        parent[key] = change(parent[key])


def _arguments(change, parent, key):
    given = parent[key]
    parent[key] = json.dumps(change(json.loads(given))) if isinstance(given, str) else change(given)


def text_mutants(protocol):
    in_arguments = {name: partial(in_strings, change=change) for name, change in TEXT_CHANGES.items()} | VALUE_CHANGES
    for where, changes, edit in ((TEXT_PLACES, TEXT_CHANGES, _text), (ARGUMENT_PLACES, in_arguments, _arguments)):
        for (place, paths), (name, change) in product(where[protocol].items(), changes.items()):
            start = partial(at, paths, partial(edit, change))
            yield Mutant(f"{protocol}/{place}/{name}", protocol, place.rpartition("-")[2], start)
    for kind, (name, make) in product(("text", "reasoning"), DELTA_CHANGES.items()):
        start = partial(_in_deltas, TEXT_PLACES[protocol][f"{kind}-in"], make)
        yield Mutant(f"{protocol}/{kind}-deltas/{name}", protocol, "in", start, via="stream")


def _in_deltas(paths, make):
    return at(paths, partial(_text, make()))


# Changes to every value


def lose(parent, key):
    del parent[key]


def repeat(parent, key):
    parent.insert(key, json.loads(json.dumps(parent[key])))


def alter(parent, key):
    parent[key] = _altered(parent[key])


def _altered(value):
    if isinstance(value, dict):
        return {key: item if key == "type" else _altered(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_altered(item) for item in value]
    if isinstance(value, bool | None):
        return not value
    return f"{value[:-1]}~" if isinstance(value, str) else value + 1


def _edits_for(parent, key):
    if isinstance(parent, list):
        return lose, repeat
    return (lose, alter) if key in _DATA or not isinstance(parent[key], dict | list) else (lose,)


_CALL = r"in/content\[(tool_use|function_call)\]"
HARMLESS = {
    rf"{_CALL}\.(name|input|arguments|id|status)/|in/content\[(function_call\]/|input_json_delta)": (
        "The block is a copy. Applications read `tool_calls`, and the request is made from there."
    ),
    r"in/.*\.index/": "It is LangChain's own, for adding chunks up.",
    r"responses/in/content\[(text|refusal)\]\.id/": "The server takes a whole message under any id, or none.",
    r"\[web_search_call\]\.status/": "It says how far the server had got, and is no content.",
    r"responses/out/history\[reasoning\]\.(summary\[|content).*/lose|\.extras(/lose|\.part_type)": (
        "The server has the reasoning, by its id or its ciphertext."
    ),
    r"\.extras\.summary": "Beside raw reasoning, a summary need not be shown.",
    r"responses/out/history\[web_search_call\]\.action/lose": "The server has the item, by its id.",
    r"\[compaction\]\.(id/|encrypted_content/lose)": "The server has the item, by its id or its ciphertext.",
    r"out/.*(citations|annotations|\[refusal\])(\[\w+\])?/lose": "A request is valid without it.",
}
"""Why a mutant may survive, by a pattern of its name."""
NOT_JUDGED = {
    r"\.is_error/lose": "Some clients give an application no way to mark a tool's result as a failure.",
    r"out/.*(\[tool_result\]\.content\[text\]|\.output\[input_text\])/repeat": (
        "Beside an image, a client may add words of its own to a tool's result."
    ),
}
"""Faults that we know we miss."""


def excuse(name):
    return next((why for pattern, why in (HARMLESS | NOT_JUDGED).items() if re.search(pattern, name)), None)


def value_mutants(protocol, direction):
    """Finds the values by running the sound adapter. A mutant is tried on the scenarios that have its value."""
    found = defaultdict(dict)
    for job in _jobs(protocol, (f"{protocol}/*", "tool-failure", "history/*"), "invoke"):

        def note(root, scenario=job.setup.scenario.id):
            for path, parent, key in places(root):
                for edit in _edits_for(parent, key) if path.count(".") or "[" in path else ():
                    found[path, edit][scenario] = None

        sound = runner().run(job, factory_for(tampered(protocol, direction, note), "observer"))
        assert not sound.findings, sound  # or every mutant would seem to be found
    for (path, edit), scenarios in found.items():
        name = f"{protocol}/{direction}/{path}/{edit.__name__}"
        yield Mutant(name, protocol, direction, partial(at, [path], edit), tuple(scenarios))
