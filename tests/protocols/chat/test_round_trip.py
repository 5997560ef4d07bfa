"""Decoding what we render gives the reply back, for every provider and every way of cutting it."""

from typing import get_args

import pytest
from hypothesis import given, settings

from conformance.core.http import Response
from conformance.core.split import cut_bytes
from conformance.protocols.chat.dialect import reasoning_channels
from conformance.protocols.chat.render import DONE_FRAME, Renderer
from conformance.providers import load_provider, provider_names
from conformance.suite.schema import Split
from tests.protocols.chat.anything import replies
from tests.protocols.chat.decoding import decode


def rendered(provider, reply, split):
    if split is None:
        return (Renderer(provider).body(reply),)
    frames = (*Renderer(provider).stream(reply, "words" if split == "bytes" else split), DONE_FRAME)
    return cut_bytes(b"".join(frames)) if split == "bytes" else frames


@pytest.mark.parametrize("name", provider_names())
@settings(max_examples=max(1, settings().max_examples // 20))  # there are dozens of providers, and seven forms each
@given(reply=replies())
def test_what_is_rendered_is_read_back(name, reply):
    provider = load_provider(name)
    reasoning = reply.reasoning if reasoning_channels(provider) else ""

    for split in (None, *get_args(Split)):
        read = decode(Response(rendered(provider, reply, split)), provider).reply

        assert (read.text, read.reasoning, read.refusal) == (reply.text, reasoning, reply.refusal), split
        assert (read.calls, read.usage, read.finish_reason) == (reply.calls, reply.usage, reply.finish_reason), split
        assert read.error is None
