"""Real traffic, against values that were computed from the bytes by other code."""

import json

from conformance.recordings import read_recording
from conformance.results.store import read_results
from tests.command import conformance_in_process
from tests.protocols.converse.samples import BEDROCK, CONVERSE
from tests.protocols.messages.samples import digest


def test_the_decoder_reads_what_the_bytes_say(shared):
    folder = shared / "protocols" / "cloud-recordings"
    entries = [each for each in json.loads((folder / "expected.json").read_bytes()) if "converse/" in each["file"]]
    assert sum(len(entry["exchanges"]) for entry in entries) == 43
    for entry in entries:
        exchanges = dict(read_recording(folder / entry["file"]).exchanges)
        for expected in entry["exchanges"]:
            reply = CONVERSE.decode(exchanges[expected["index"]].response, BEDROCK).reply
            usage = reply.usage or {}
            read = {
                "text": digest(reply.text),
                "reasoning": digest(reply.reasoning),
                "tool_calls": [{"id": c.id, "name": c.name, "args": c.args, "args_valid": True} for c in reply.calls],
                "input_total": usage.get("input"),
                "output_tokens": usage.get("output"),
                "cache_read_tokens": usage.get("cached"),
                "cache_write_tokens": usage.get("cache_write"),
                "stop_reason": reply.finish_reason,
            }
            opaque = [value for part in reply.reasoning_parts if part.signed for value in part.opaque.values()]
            assert read == {key: expected[key] for key in read}, entry["file"]
            assert [digest(each)["sha256"] for each in opaque] == [each["sha256"] for each in expected["opaque"]]
            assert reply.error == (expected["error"] and expected["error"]["message"])


def test_audit_finds_nothing_against_bedrock_or_its_clients(shared, tmp_path):
    status = conformance_in_process("audit", shared / "protocols" / "cloud-recordings" / "converse", "--out", tmp_path)
    cases = read_results(tmp_path).cases

    assert (status, len(cases), {case.protocol for case in cases}) == (0, 86, {"converse"})
    assert [(case.id, finding.rule) for case in cases for finding in case.findings] == []
