"""Real traffic that other projects recorded, against what an independent reader found in the bytes."""

import hashlib
import json

import pytest

from conformance.adapters import ProviderError
from conformance.recordings import read_recording
from tests.adapters import paths
from tests.adapters.server import Response


@pytest.fixture(scope="module")
def exchanges(shared):
    found = []
    for entry in json.loads((shared / "recordings/expected.json").read_text()):
        recorded = dict(read_recording(shared / "recordings" / entry["file"]).exchanges)
        for expected in entry["exchanges"]:
            if expected["status"] == 200:
                found.append((f"{entry['file']}#{expected['index']}", recorded[expected["index"]].response, expected))
    return found


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def assert_reads_as(reply, expected, name):
    assert digest(reply.text) == expected["text"]["sha256"], name
    assert digest(paths.reasoning(reply)) == (expected["reasoning"] or {"sha256": digest("")})["sha256"], name
    assert reply.response_metadata.get("finish_reason") == (expected["finish_reason"] or None), name
    for got, valid in ((reply.tool_calls, True), (reply.invalid_tool_calls, False)):
        wanted = [call for call in expected["tool_calls"] if call["args_valid"] is valid]
        assert len(got) == len(wanted), name
        for call, want in zip(got, wanted, strict=True):
            assert call["id"], name
            assert (call["id"], call["name"]) == (want["id"] or call["id"], want["name"]), name
            assert call["args"] == (want["args"] or {}) if valid else call["args"].startswith(want["args_raw"]), name
    usage = reply.usage_metadata
    assert bool(usage) == bool(expected["usage"]), name
    if usage:
        counts = {
            "prompt": usage["input_tokens"],
            "completion": usage["output_tokens"],
            "total": usage["total_tokens"],
            "reasoning": next(
                (n for key, n in usage.get("output_token_details", {}).items() if "reasoning" in key), None
            ),
            "cached": next((n for key, n in usage.get("input_token_details", {}).items() if "cache_read" in key), None),
        }
        assert counts == {key: expected["usage"].get(key) for key in counts}, name


@pytest.mark.parametrize("via", [paths.invoke, paths.stream, paths.events])
def test_every_recorded_reply_is_read_as_expected(server, build, exchanges, via):
    model = build()
    assert len(exchanges) > 150
    for name, response, expected in exchanges:
        server.answer(Response(list(response.chunks)))
        if expected["error"]:
            with pytest.raises(ProviderError) as raised:
                via(model, ["hi"])
            assert expected["error"]["message"] in str(raised.value), name
        else:
            assert_reads_as(via(model, ["hi"]), expected, name)
