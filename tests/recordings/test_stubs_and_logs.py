"""nock and WireMock recordings, the output of `curl -v`, and frames amid other text."""

import base64
import gzip
import json

import pytest
import yaml

from conformance.engine.plan import Selection
from conformance.modes.audit import plan_audit
from conformance.providers import InputError
from conformance.recordings import read_recording
from tests.recordings.samples import ASKED, CHOICE, CHUNKS, ERROR, KEY, STREAM, compact

USAGE = {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3}
REPLY = compact(
    {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [CHOICE], "usage": USAGE}
)
SSE = {"Content-Type": "text/event-stream"}
STREAMED = json.loads(ASKED) | {"stream": True}
PACKED = gzip.compress(STREAM).hex()
OTHER_CHUNKS = [each.replace(b'"id":"c"', b'"id":"d"') for each in CHUNKS]


def saved(tmp_path, data, name="recording"):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data, indent=2).encode())
    return path


def audited(tmp_path, data):
    """The text of each reply, every finding, and the notes."""
    plan = plan_audit([saved(tmp_path, data)], Selection(["none"]))
    texts = [case.turns[0].said.text for case in plan.cases if case.adapter is None]
    return texts, [each.rule for case in plan.cases for each in case.findings], " ".join(plan.notes)


def nock(**fields):
    return {"scope": "https://api.openai.com:443", "method": "POST", "path": "/v1/chat/completions", **fields}


def wiremock(sent=STREAMED, **response):
    request = {"url": "/chat/completions", "method": "POST", "bodyPatterns": [{"equalToJson": json.dumps(sent)}]}
    return {"id": "1", "request": request, "response": {"status": 200, **response}}


@pytest.mark.parametrize(
    "stub",
    [
        [nock(body=json.loads(ASKED), status=200, response=json.loads(REPLY), rawHeaders=[])],
        [nock(body=STREAMED, status=200, response=STREAM.decode(), rawHeaders=SSE)],
        [nock(body=STREAMED, response=[PACKED[:20], PACKED[20:]], rawHeaders=["Content-Encoding", "gzip"])],
        [nock(path="/v1/embeddings", response={}), nock(body=STREAMED, response=STREAM.hex(), responseIsBinary=True)],
        wiremock(body=STREAM.decode(), headers=SSE),
        wiremock(base64Body=base64.b64encode(STREAM).decode()),
        {"mappings": [wiremock(json.loads(ASKED), jsonBody=json.loads(REPLY))]},
        yaml.safe_dump_all([wiremock(body=STREAM.decode())], explicit_start=True, sort_keys=False).encode(),
    ],
    ids=range(8),
)
def test_a_stub_is_read_with_its_request(tmp_path, stub):
    assert audited(tmp_path, stub)[:2] == (["巴黎, 18 °C"], [])
    ((_, exchange),) = read_recording(tmp_path / "recording").exchanges
    assert exchange.request.json["messages"] == STREAMED["messages"]


def test_wiremock_documents_follow_one_another_and_may_name_a_file_of_their_own_folder(tmp_path):
    saved(tmp_path, STREAM, "__files/a.txt")
    saved(tmp_path, STREAM, "outside.txt")
    stubs = [wiremock(bodyFileName=name) for name in ("a.txt", "../outside.txt", "missing.txt")]

    recording = read_recording(saved(tmp_path, yaml.safe_dump_all(stubs).encode(), "mappings/stubs.yaml"))

    assert ([each.response.body for _, each in recording.exchanges], recording.bodiless) == ([STREAM], 2)


def verbose(body, status=b"200"):
    return (
        b"$ curl -v https://api.deepseek.com/chat/completions\n"
        b"  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n"
        b"                                 Dload  Upload   Total   Spent    Left  Speed\n"
        b"\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0*   Trying 127.0.0.1:443...\n"
        b"> POST /chat/completions HTTP/2\r\n> Host: api.deepseek.com\r\n"
        b"> Authorization: Bearer " + KEY.encode() + b"\r\n> \r\n} [57 bytes data]\n"
        b"< HTTP/2 " + status + b" \r\n< date: today\r\n< \r\n{ [5 bytes data]\n"
    ) + body


METER = b"\r100   450    0   393  100    57   1204    174  0:00:01  0:00:01 --:--:--  1380"
CLOSED = b"* Connection #0 to host api.deepseek.com left intact\n$ "


@pytest.mark.parametrize("body", [STREAM + CLOSED, REPLY + CLOSED, STREAM[:50] + METER + STREAM[50:]], ids=range(3))
def test_the_lines_of_curl_are_no_part_of_the_reply(tmp_path, body):
    assert audited(tmp_path, verbose(body))[:2] == (["巴黎, 18 °C"], [])


def test_curl_names_the_provider_and_the_status_and_its_key_is_blanked(tmp_path):
    path = saved(tmp_path, verbose(ERROR.replace(b"model", KEY.encode()) + CLOSED, b"401"))

    (case,) = plan_audit([path], Selection(["none"])).cases

    assert (case.provider, case.turns[0].response.status) == ("deepseek", 401)
    assert KEY not in case.model_dump_json()


def lines(form, chunks=CHUNKS):
    return b"".join(form % each + b"\n" for each in chunks)


def quoted(chunks=CHUNKS):
    return [json.dumps(f"data: {each.decode()}").encode() for each in chunks]


STARTED = b'2026-01-01 10:00:00 INFO got {"model": "m", "messages": []}\n'
LOGS = {
    "timestamps": STARTED + lines(b"2026-01-01 10:00:01 DEBUG %s"),
    "brackets": b"[10:00:00] started\n" + lines(b"[10:00:01] data: %s (12 ms)"),
    "around a stream": b"$ curl -N ...\n" + STREAM + b"$ exit\n",
    "around headers": b"$ curl -i ...\nHTTP/1.1 200 OK\ndate: today\n\n" + STREAM + b"$ exit\n",
    "between frames": STREAM.replace(b"\n\n", b"\n\nINFO: keep going\n", 1),
    "after a body": REPLY + b"\nreal 0m1.2s\n",
    "records": b'{"level":"info","msg":"up"}\n' + lines(b'{"level":"debug","msg":%s}', quoted()),
    "records between chunks": lines(b"%s", [CHUNKS[0], b'{"level":"warn","error":{"message":"Slow."}}', *CHUNKS[1:]]),
    "logfmt": b"level=info msg=up\n" + lines(b"level=debug msg=%s", quoted()),
    "the server's own error": lines(b"1 %s", CHUNKS[:1])
    + b'WARN {"error":{"message":"Disk."}}\n'
    + lines(b"2 %s", CHUNKS[1:]),
}


@pytest.mark.parametrize("log", LOGS)
def test_the_provider_is_not_blamed_for_the_text_around_its_frames(tmp_path, log):
    texts, broken, notes = audited(tmp_path, LOGS[log])

    assert (texts, broken) == (["巴黎, 18 °C"], [])
    assert "1 line(s) of other text" in notes


def test_a_fault_in_logged_frames_is_still_found(tmp_path):
    assert audited(tmp_path, lines(b"10:00:01 %s", [*CHUNKS, CHUNKS[-1]]))[1] == ["wire.finish-once"]
    assert "wire.error-frame" in audited(tmp_path, lines(b"10:00:01 %s", [CHUNKS[0], ERROR]))[1]


@pytest.mark.parametrize(
    "chunks", [[*CHUNKS, *OTHER_CHUNKS], [each for pair in zip(CHUNKS, OTHER_CHUNKS, strict=True) for each in pair]]
)
def test_the_streams_of_a_log_are_told_apart(tmp_path, chunks):
    assert audited(tmp_path, lines(b"10:00:01 %s", chunks))[:2] == (["巴黎, 18 °C"] * 2, [])


def test_a_stream_whose_line_the_log_cut_short_is_passed_over(tmp_path):
    cut = lines(b"10:00:01 %s", [CHUNKS[0], CHUNKS[1][:-20] + b"...", CHUNKS[2]])

    texts, broken, notes = audited(tmp_path, cut + lines(b"10:00:02 %s", OTHER_CHUNKS))

    assert (len(texts), broken, "1 stream(s) that the log cuts short" in notes) == (1, [], True)
    with pytest.raises(InputError, match="holds only 1 stream"):
        audited(tmp_path, cut)


def test_a_request_that_a_browser_gave_up_does_not_spoil_its_har(tmp_path):
    def entry(status):
        request = {"method": "POST", "url": "/v1/chat/completions", "headers": [], "postData": {"text": ASKED.decode()}}
        return {"request": request, "response": {"status": status, "headers": [], "content": {"text": REPLY.decode()}}}

    recording = read_recording(saved(tmp_path, {"log": {"entries": [entry(0), entry(200)]}}))

    assert (len(recording.exchanges), recording.bodiless) == (1, 1)


def test_an_errored_line_of_an_anthropic_batch_is_in_messages(tmp_path):
    error = {"type": "error", "error": {"type": "invalid_request_error", "message": "No."}}
    line = json.dumps({"custom_id": "a", "result": {"type": "errored", "error": error}}).encode()

    assert "1 Messages exchange" in audited(tmp_path, line)[2]
