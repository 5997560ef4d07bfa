"""What it takes to go on after an overload or a pause."""

from conformance.adapters import MessagesAdapter, ProviderError
from tests.engine.running import outcomes, run


def test_an_overload_that_is_called_permanent_is_found():
    class GivesUp(MessagesAdapter):
        def _stream(self, *args, **kwargs):
            try:
                yield from super()._stream(*args, **kwargs)
            except ProviderError as error:
                error.is_retryable = False
                raise

    scenario = "messages-overloaded-in-stream"

    assert outcomes(run(GivesUp, "anthropic", scenario, ["stream"])) == {"stream": ("warn", "message.retryable")}
    assert outcomes(run(MessagesAdapter, "anthropic", scenario, ["stream"])) == {"stream": ("pass",)}


def test_a_paused_reply_has_to_go_back_with_the_servers_call():
    class DropsIt(MessagesAdapter):
        def _get_request_payload(self, *args, **kwargs):
            body = super()._get_request_payload(*args, **kwargs)
            if (last := body["messages"][-1])["role"] == "assistant":
                last["content"] = last["content"][:1]
            return body

    scenario = "messages-pause-turn-resumed"

    assert outcomes(run(DropsIt, "anthropic", scenario, ["invoke"])) == {"invoke": ("fail", "request.server-blocks")}
    assert outcomes(run(MessagesAdapter, "anthropic", scenario, ["invoke"])) == {"invoke": ("pass",)}
