"""Under pytest, replies are decoded in the user's process, and on several threads."""

import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from conformance.core.http import Response
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider


@pytest.mark.parametrize("protocol", PROTOCOLS.values(), ids=PROTOCOLS)
def test_decoding_in_several_threads_leaves_the_garbage_collector_on(protocol, monkeypatch):
    provider, switched_off = load_provider("generic").in_protocol(protocol.name), []
    disable = gc.disable
    # Switching it off and on again goes wrong only in a rare race, so even a moment counts.
    monkeypatch.setattr(gc, "disable", lambda: switched_off.append(disable()))

    def decode(_):
        return protocol.decode(Response((b'data: {"type": "ping"}\n\n' * 20,)), provider).inventory

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(decode, range(30)))

    assert gc.isenabled()
    assert not switched_off
