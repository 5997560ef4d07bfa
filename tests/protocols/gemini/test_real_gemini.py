"""Real traffic, against values that were computed from the bytes by other code."""

import json

import pytest

from conformance.engine.plan import Selection
from conformance.modes.audit import plan_audit
from conformance.protocols.registry import protocol_of_exchange
from conformance.providers import provider_for_url
from conformance.recordings import read_recording
from tests.protocols.messages.samples import digest


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "protocols" / "cloud-recordings"


def test_the_decoder_reads_what_the_bytes_say(folder):
    entries = [
        each for each in json.loads((folder / "expected.json").read_bytes()) if each["file"].startswith("gemini/")
    ]
    assert sum(len(entry["exchanges"]) for entry in entries) == 52
    for entry in entries:
        exchanges = dict(read_recording(folder / entry["file"]).exchanges)
        for expected in entry["exchanges"]:
            exchange = exchanges[expected["index"]]
            protocol, provider = protocol_of_exchange(exchange), provider_for_url(exchange.request.url)
            reply = protocol.decode(exchange.response, provider).reply
            assert (protocol.name, provider.name, reply.error is not None) == (
                "gemini",
                "gemini",
                bool(expected["error"]),
            )
            if expected["error"]:
                continue
            usage = reply.usage or {}
            read = {
                "text": digest(reply.text),
                "reasoning": digest(reply.reasoning),
                "tool_calls": [{"id": c.id, "name": c.name, "args": c.args, "args_valid": True} for c in reply.calls],
                "input_total": usage.get("input"),
                "output_tokens": usage.get("output"),
                "cache_read_tokens": usage.get("cached"),
                "reasoning_tokens": usage.get("reasoning"),
                "stop_reason": reply.finish_reason,
            }
            assert read == {key: expected[key] for key in read}, entry["file"]
            signatures = filter(None, ((part.opaque or {}).get("thoughtSignature") for part in reply.parts))
            assert [digest(each)["sha256"] for each in signatures] == [each["sha256"] for each in expected["opaque"]]


def test_an_audit_finds_only_what_the_bytes_show(folder):
    cases = plan_audit([folder / "gemini"], Selection(adapters=["none"])).cases

    assert len(cases) == 104
    assert sorted(finding.rule for case in cases for finding in case.findings) == [
        "request.refused-field",  # log probabilities, which that model refused
        "wire.failed-finish",
    ]
