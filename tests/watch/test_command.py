"""What `watch` finds, prints and keeps."""

import gzip
import json
from contextlib import closing

from conformance.modes.watch import inbox, sample, session
from conformance.modes.watch.relay import Relay
from conformance.modes.watch.upstream import UpstreamUrl
from conformance.results.store import read_results
from tests.command import conformance_in_process
from tests.watch.upstream import (
    KEY,
    LAST_CHUNK,
    SSE_HEAD,
    Upstream,
    connect,
    frame,
    receive,
    request,
    stream,
    user,
    watching,
)

CALL = {"id": "call_1", "type": "function", "function": {"name": "look", "arguments": '{"at": "MODEL-ARGUMENT"}'}}
CALLING = stream({"reasoning_content": "MODEL-THOUGHT"}, {"tool_calls": [{"index": 0, **CALL}]}, finish="tool_calls")
LEAKING = stream({"content": f"MODEL-TEXT {KEY[:9]}"}, {"content": KEY[9:]})
TOOLS = [{"type": "function", "function": {"name": "look", "parameters": {"type": "object"}}}]
QUESTION = user(f"USER-TEXT {KEY}")
WITHOUT_ECHO = [
    QUESTION,
    {"role": "assistant", "content": "", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "call_1", "content": "TOOL-TEXT"},
]
CONVERSATION = [
    (request(QUESTION, tools=TOOLS), CALLING + LAST_CHUNK),
    (request(*WITHOUT_ECHO, tools=TOOLS, api_key="in-the-body"), LEAKING + LAST_CHUNK),
]


def converse(port, exchanges):
    with connect(port) as client:
        for asked, answer in exchanges:
            client.sendall(asked)
            assert receive(client, len(answer)) == answer


def written(folder):
    return "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*") if file.is_file())


def broken(results):
    return {(case.adapter, finding.rule) for case in results.cases for finding in case.findings if finding.fails}


def watched(exchanges, record=None):
    """The results and the printed lines, without the seconds that a new process costs."""
    box, lines = inbox.Inbox(), []
    judge = session.WatchSession(None, record, lines.append)
    with (
        Upstream(*(answer for _, answer in exchanges)) as upstream,
        closing(Relay(UpstreamUrl.parse(upstream.origin), 0, box.put)) as relay,
    ):
        for exchange in exchanges:
            converse(relay.port, [exchange])
    while capture := box.take(0):
        judge.add(capture)
    return judge.results(box.dropped), lines


def test_a_lost_echo_is_printed_as_it_happens_and_no_content_is_kept(tmp_path):
    with (
        Upstream(*(answer for _, answer in CONVERSATION)) as upstream,
        watching(tmp_path, f"{upstream.origin}/v1", "--provider", "deepseek") as process,
    ):
        converse(process.port, CONVERSATION)
        assert any("request.echo" in line for line in process.stdout)
    assert process.returncode == 1
    assert ("recorded-client", "request.echo") in broken(read_results(tmp_path / "out"))
    kept = written(tmp_path) + process.printed
    for private in (KEY, "in-the-body", "USER-TEXT", "TOOL-TEXT", "MODEL-TEXT", "MODEL-THOUGHT", "MODEL-ARGUMENT"):
        assert private not in kept


def test_a_recording_has_no_key_and_audit_finds_the_same_in_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results, _ = watched(CONVERSATION, tmp_path / "traffic")
    kept = written(tmp_path) + results.model_dump_json()
    assert "MODEL-TEXT" in kept
    assert not any(secret in kept for secret in (KEY[:9], KEY[9:], "in-the-body"))
    conformance_in_process("audit", "traffic", "--adapter", "none", "--out", "out")
    rules = [
        {each.rule for case in run.cases for each in case.findings} for run in (results, read_results(tmp_path / "out"))
    ]
    assert "request.echo-advised" in rules[0]
    assert rules[0] == rules[1]


def test_a_session_cookie_that_the_reply_repeats_is_blanked(tmp_path):
    cookie = "session0123456789abcdef"
    asked = request().replace(b"\r\n", f"\r\ncookie: id={cookie}; theme=dark\r\n".encode(), 1)
    results, _ = watched([(asked, stream({"content": f"MODEL-TEXT {cookie}"}) + LAST_CHUNK)], tmp_path)
    assert "MODEL-TEXT" in written(tmp_path)
    assert cookie not in written(tmp_path) + results.model_dump_json()


def test_a_compressed_reply_is_judged():
    choice = {"index": 0, "message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}
    usage = {"prompt_tokens": 3, "completion_tokens": 1, "total_tokens": 9}
    body = gzip.compress(
        json.dumps({"id": "r", "object": "chat.completion", "choices": [choice], "usage": usage}).encode()
    )
    head = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-encoding: gzip\r\ncontent-length: %d\r\n\r\n"
    results, _ = watched([(request(stream=False), head % len(body) + body)])
    assert "wire.usage-sum" in {finding.rule for case in results.cases for finding in case.findings}


def test_a_program_that_hangs_up_is_not_the_providers_fault():
    results, lines = watched([(request(), SSE_HEAD + frame({"content": "a"})), (request(), stream({"content": "a"}))])
    assert "Did not judge 1 exchange(s), because the program left before the reply ended." in results.notes
    assert len(lines) >= 2
    assert "Judged 1 exchange(s)." in results.notes  # this one had read `[DONE]`
    assert not broken(results)


def test_a_mistake_of_ours_costs_one_verdict_and_is_reported(monkeypatch):
    monkeypatch.setattr(session, "Redactor", lambda: 1 / 0)
    results, lines = watched(CONVERSATION)
    assert lines == [f"#{number} not judged, because of our own ZeroDivisionError" for number in (1, 2)]
    assert results.problems


def test_a_long_session_keeps_few_exchanges_but_every_fault(monkeypatch):
    monkeypatch.setattr(sample, "FIRST_EXCHANGES", 5)
    sound, cut = stream({"content": "a"}) + LAST_CHUNK, SSE_HEAD + frame({"content": "a"}) + LAST_CHUNK
    results, _ = watched([(request(), sound)] * 20 + [(request(), cut)] * 10)
    assert len(results.scenarios) == 5 + sample.EXAMPLES_OF_A_FAULT
    assert broken(results)
    assert any(note.startswith("In 10 exchange(s): wire.") for note in results.notes)


def test_a_judge_that_falls_behind_drops_copies_and_says_so(monkeypatch):
    monkeypatch.setattr(inbox, "MAX_WAITING_BYTES", 10_000)
    results, _ = watched(CONVERSATION)
    assert "Did not judge 1 exchange(s), because the judge had fallen behind." in results.notes


def test_what_a_program_made_of_a_cut_call_is_unseen_until_a_request_shows_it_run():
    cut = CALL | {"function": {"name": "look", "arguments": '{"at": "MODEL-ARGUMENT'}}
    result = {"role": "tool", "tool_call_id": "call_1", "content": "Successfully wrote TOOL-TEXT"}
    results, _ = watched(
        [
            (
                request(QUESTION, tools=TOOLS),
                stream({"tool_calls": [{"index": 0, **cut}]}, finish="length") + LAST_CHUNK,
            ),
            (request(*WITHOUT_ECHO[:2], result, tools=TOOLS), stream({"content": "Done."}) + LAST_CHUNK),
        ]
    )
    first, second = (case for case in results.cases if case.adapter)
    assert (first.verdict, "does not show in its requests" in first.reason) == ("inconclusive", True)
    assert [finding.rule for finding in second.findings] == ["app.unsound-call"]
    assert "TOOL-TEXT" not in results.model_dump_json()
