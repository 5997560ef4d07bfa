"""A very long text comes in fewer chunks than frames, and whole however its stream ends."""

from contextlib import suppress

import pytest

from conformance.adapters import MessagesAdapter, ProviderError, ResponsesAdapter
from conformance.adapters.shared import long_texts
from conformance.protocols.events import event_frame
from tests.adapters.anthropic_messages import events
from tests.adapters.server import Response

PIECES = [piece for number in range(67) for piece in (f"{number} ", "\ud83d", "\ude00")]
TEXT = "".join(f"{number} \U0001f600" for number in range(67))
ERROR = event_frame({"type": "error", "error": {"message": "Overloaded"}})
STREAMS = {
    MessagesAdapter: (
        [events.START, *(events.delta(0, "text_delta", text=piece) for piece in PIECES)],
        b"".join(events.ending()),
    ),
    ResponsesAdapter: (
        [event_frame({"type": "response.output_text.delta", "delta": piece}) for piece in PIECES],
        event_frame({"type": "response.completed"}),
    ),
}


@pytest.mark.parametrize("adapter", STREAMS)
@pytest.mark.parametrize("ending", ["whole", "cut", "error", "not JSON"])
def test_joined_deltas_lose_nothing(server, monkeypatch, adapter, ending):
    monkeypatch.setattr(long_texts, "_GROWTH", 10)
    frames, last = STREAMS[adapter]
    endings = {"whole": last, "cut": b"", "error": ERROR, "not JSON": b"data: {\n\n"}
    server.answer(Response([b"".join(frames), endings[ending]]))
    texts = []

    with suppress(ProviderError):
        texts.extend(chunk.text for chunk in adapter(model="m", base_url=server.url, api_key="k").stream("Hi"))

    assert "".join(texts) == TEXT
    assert len(texts) < len(PIECES) / 3
