"""Ways to make an adapter that differs from the reference adapter in one respect, and the list of broken ones."""

from dataclasses import dataclass

from conformance.adapters import ChatCompletionsAdapter
from tests.engine.running import ALL


@dataclass(frozen=True)
class Fault:
    adapter: object
    rule: str
    """The one rule that it has to break, on each of those call paths."""
    provider: str
    scenario: str
    via: tuple[str, ...]


FAULTS = []


def breaks(rule, scenario, provider="generic", via=ALL):
    def note(adapter):
        FAULTS.append(Fault(adapter, rule, provider, scenario, tuple(via)))
        return adapter

    return note


def _named(adapter, change):
    adapter.__name__ = change.__name__
    return adapter


def sends(change):
    """An adapter that calls `change` on the body of each request."""

    class Adapter(ChatCompletionsAdapter):
        def _get_request_payload(self, *args, **kwargs):
            body = super()._get_request_payload(*args, **kwargs)
            change(body)
            return body

    return _named(Adapter, change)


def yields(change):
    """An adapter whose generations pass through the generator `change`: the chunks of a stream, or the one message."""

    class Adapter(ChatCompletionsAdapter):
        def _generate(self, messages, stop=None, run_manager=None, **kwargs):
            result = super()._generate(messages, stop, **kwargs)
            return result.model_copy(update={"generations": list(change(iter(result.generations)))})

        def _stream(self, messages, stop=None, run_manager=None, **kwargs):
            return change(super()._stream(messages, stop, **kwargs))

        async def _agenerate(self, messages, stop=None, run_manager=None, **kwargs):
            return self._generate(messages, stop, **kwargs)

        async def _astream(self, messages, stop=None, run_manager=None, **kwargs):
            for chunk in self._stream(messages, stop, **kwargs):
                yield chunk

    return _named(Adapter, change)


def reads(change):
    """An adapter that calls `change` on each message and chunk."""

    def each(generations):
        for generation in generations:
            change(generation.message)
            yield generation

    return _named(yields(each), change)


def by_role(body, role):
    return [message for message in body["messages"] if message["role"] == role]


def calls_in(body):
    return [call for message in body["messages"] for call in message.get("tool_calls") or ()]


def blocks(message, kind):
    return [block for block in message.content if block["type"] == kind]


def rewrite(message, kind, change):
    for block in blocks(message, kind):
        block[kind] = change(block[kind])
