"""Converse through `audit`, `watch`, `live` and `app`."""

import json

import pytest

import conformance
from conformance.drivers.bedrock import runtime_client
from conformance.results.store import read_results
from tests.app.running import outcome, run
from tests.command import conformance_in_process
from tests.protocols.converse.samples import CLAUDE, START, USAGE, assistant, delta, ending, request, stream, user
from tests.watch.test_command import broken, watched
from tests.watch.upstream import KEY, LAST_CHUNK, chunk

HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/vnd.amazon.eventstream\r\nTransfer-Encoding: chunked\r\n\r\n"
THOUGHT = [delta(reasoningContent={"text": "MODEL-THOUGHT"}), delta(reasoningContent={"signature": "c2lnbmVk"})]
REPLY = stream(START, *THOUGHT, delta(1, text=f"MODEL-TEXT {KEY}"), *ending())


def asked(*messages):
    sent = request({"messages": messages}, streamed=True)
    head = f"POST {sent.url} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {KEY}\r\nContent-Length: {len(sent.body)}"
    return f"{head}\r\n\r\n".encode() + sent.body


def audited(tmp_path, *files):
    conformance_in_process("audit", *files, "--out", tmp_path / "out")
    return read_results(tmp_path / "out").cases


def test_watch_judges_a_binary_stream_and_keeps_no_content():
    changed = {"reasoningContent": {"reasoningText": {"text": "Other thoughts", "signature": "c2lnbmVk"}}}
    later = asked(user("USER-TEXT"), assistant(changed, f"MODEL-TEXT {KEY}"), user("Go on."))
    answer = HEAD + chunk(REPLY[:70]) + chunk(REPLY[70:]) + LAST_CHUNK

    results, lines = watched([(asked(user("USER-TEXT")), answer), (later, HEAD + chunk(REPLY[:-200]) + LAST_CHUNK)])

    assert (None, "wire.cut") in broken(results)
    assert "request.thinking-blocks" in [finding.rule for case in results.cases for finding in case.findings]
    kept = results.model_dump_json() + str(lines)
    assert [each for each in (KEY, "USER-TEXT", "MODEL-TEXT", "MODEL-THOUGHT") if each in kept] == []


def test_audit_tells_each_way_of_saving_a_reply(tmp_path):
    body = {"output": {"message": assistant("Hi.")}, "stopReason": "end_turn", "usage": USAGE}
    files = {
        "stream.bin": REPLY,
        "with-head.txt": HEAD.replace(b"Transfer-Encoding: chunked\r\n", b"") + REPLY,
        "events.jsonl": "\n".join(map(json.dumps, [START, delta(text="Hi."), *ending()])).encode(),
        "body.json": json.dumps(body).encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)

    cases = audited(tmp_path, *(tmp_path / name for name in files))

    assert [(case.protocol, case.verdict) for case in cases] == [("converse", "pass")] * 4


@pytest.mark.parametrize(
    "body",
    [
        {"messages": [user("Hi", "")], "toolConfig": {"tools": []}},
        {"messages": [assistant("Hi"), user({"text": "Hi", "image": {}}), user("Hi")], "system": [{"text": ""}]},
        {"promptVariables": {"topic": {"text": "Paris"}}},
    ],
)
def test_a_request_that_bedrock_accepted_breaks_no_must(tmp_path, body):
    reply = {"output": {"message": assistant("Hi.")}, "stopReason": "end_turn", "usage": USAGE}
    url = f"https://bedrock-runtime.eu-west-1.amazonaws.com/model/{CLAUDE}/converse"
    sent = {"method": "POST", "uri": url, "body": json.dumps(body)}
    got = {"status": {"code": 200}, "body": {"string": json.dumps(reply)}}
    (file := tmp_path / "cassette.json").write_text(json.dumps({"interactions": [{"request": sent, "response": got}]}))

    cases = audited(tmp_path, file)

    assert {case.provider for case in cases} == {"bedrock"}
    assert [finding.rule for case in cases for finding in case.findings if finding.fails] == []


def test_live_sends_a_bearer_key_and_records_frames_that_stay_sound(tmp_path, monkeypatch):
    monkeypatch.setenv("BEDROCK_KEY", KEY)
    replies = [{"reply": {"text": f"Paris. {KEY}", "usage": {"input": 9, "output": 5}}}] * 9
    with conformance.simulate("bedrock", protocol="converse", replies=replies) as provider:
        options = ["--base-url", provider.base_url, "--api-key-env=BEDROCK_KEY", "--record", tmp_path / "tapes"]
        selection = ["--protocol=converse", "--scenario=plain-answer", "--out", tmp_path / "live"]
        assert conformance_in_process("live", f"bedrock:{CLAUDE}", *options, *selection) == 0

    cases = [case for case in audited(tmp_path, tmp_path / "tapes") if not case.adapter]

    assert {(case.verdict, case.turns[0].streamed) for case in cases} == {("pass", False), ("pass", True)}
    assert {case.turns[0].said.text for case in cases} == {"Paris. " + "*" * len(KEY)}


def test_app_follows_an_agent_on_botocore():
    def make(model, base_url, api_key):
        client, messages = runtime_client(base_url, api_key, 5), []

        def ask(text):
            messages.append(user(text))
            messages.append(client.converse(modelId=model, messages=messages)["output"]["message"])
            return "".join(block.get("text", "") for block in messages[-1]["content"])

        return ask

    situations = ["app-cut-reply", "app-empty-reply", "app-overload-for-good"]
    cases = run(make, situations, "bedrock", "converse", tools={})

    assert outcome(cases["cut-reply"]) == ("fail", "app.cut-reply")
    assert outcome(cases["empty-reply"])[0] == "fail"
    assert outcome(cases["overload-for-good"]) == ("pass",)
