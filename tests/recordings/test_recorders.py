"""The files of recorders other than vcrpy: HAR, Ruby VCR, go-vcr, httpmock and batch output."""

import base64
import gzip
import json

import pytest
import yaml

from conformance.engine.plan import Selection
from conformance.modes.audit import plan_audit
from conformance.protocols.registry import protocol_of_exchange
from conformance.providers import InputError, load_provider
from conformance.recordings import read_recording
from tests.command import conformance_in_process
from tests.recordings.samples import ASKED, ERROR, KEY, REPLY, STREAM, URL, chunk, compact, read, response

COOKIE = "c00kie0123456789abcdef"
MESSAGE = {"id": "msg_1", "type": "message", "role": "assistant", "content": [], "stop_reason": "end_turn"}
PACKED = gzip.compress(STREAM)


def b64(data):
    return base64.b64encode(data).decode()


def pairs(headers):
    return [{"name": name, "value": value} for name, value in headers.items()]


def entry(content, url=URL, status=200, sent=None, got=None, at="2026-01-01T00:00:00Z"):
    request = {"method": "POST", "url": url, "headers": pairs(sent or {}), "postData": {"text": ASKED.decode()}}
    answer = {"status": status, "headers": pairs(got or {}), "content": content}
    return {"startedDateTime": at, "request": request, "response": answer}


def har(*entries):
    return json.dumps({"log": {"version": "1.2", "entries": entries}}, indent=2).encode()


def ruby(body, sent=None):
    request = {"method": "post", "uri": URL, "body": {"string": ASKED.decode()}, "headers": sent or {}}
    answer = {"status": {"code": 200, "message": "OK"}, "headers": {}, "body": {"encoding": "ASCII-8BIT", **body}}
    return {"http_interactions": [{"request": request, "response": answer}], "recorded_with": "VCR 6.4.0"}


def go(body, sent=None):
    request = {"body": ASKED.decode(), "headers": sent or {}, "url": URL, "method": "POST"}
    answer = {"body": body, "headers": {}, "status": "200 OK", "code": 200, "duration": "1ms"}
    return {"version": 2, "interactions": [{"id": 0, "request": request, "response": answer}]}


def httpmock(body):
    when = {"path": "/v1/chat/completions", "method": "POST", "body": ASKED.decode()}
    return {"when": when, "then": {"status": 200, "header": [], "body": body}}


def as_yaml(*documents):
    return yaml.safe_dump_all(documents, sort_keys=False, explicit_start=True, allow_unicode=True).encode()


def lines(*results):
    return b"".join(compact({"custom_id": str(at), **each}) + b"\n" for at, each in enumerate(results))


FILES = {
    "a browser's HAR": har(entry({"text": STREAM.decode()}, got={"Content-Encoding": "br"})),
    "mitmproxy's HAR": har(entry({"text": b64(STREAM), "encoding": "base64"}, got={"content-encoding": "gzip"})),
    "Polly's HAR": har(entry({"text": json.dumps([b64(PACKED[:10]), b64(PACKED[10:])]), "encoding": "base64"})),
    "an older Polly's HAR": har(entry({"text": json.dumps([PACKED[:10].hex(), PACKED[10:].hex()])})),
    "Ruby VCR": as_yaml(ruby({"string": STREAM.decode()})),
    "Ruby VCR with !binary": as_yaml(ruby({"string": PACKED})).replace(b"!!binary", b"!binary"),
    "Ruby VCR with exact bytes": as_yaml(ruby({"base64_string": base64.encodebytes(STREAM).decode()})),
    "Ruby VCR as JSON": compact(ruby({"string": STREAM.decode()})),
    "go-vcr": as_yaml(go(STREAM.decode())),
    "go-vcr with !!binary": as_yaml(go(PACKED)),
    "httpmock": as_yaml(httpmock(STREAM.decode())),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
def test_each_recorder_gives_the_same_exchange(tmp_path, name, saved):
    [(_, exchange)] = read(tmp_path, saved(FILES[name])).exchanges

    assert (exchange.request.body, exchange.response.status, exchange.response.body) == (ASKED, 200, STREAM)


def test_httpmock_has_a_document_for_each_exchange(tmp_path):
    recording = read(tmp_path, as_yaml(httpmock(STREAM.decode()), httpmock(REPLY.decode())))

    assert [each.response.body for _, each in recording.exchanges] == [STREAM, REPLY]


def test_a_har_is_read_in_the_order_of_time_and_its_other_traffic_is_not_opened(tmp_path):
    page = entry({"text": "not base64!", "encoding": "base64"}, url="https://llm.example/logo.png", status=0)
    late = entry({"text": REPLY.decode()}, at="2026-01-01T00:00:09Z")

    recording = read(tmp_path, har(page, late, entry({"text": STREAM.decode()})))

    assert ([index for index, _ in recording.exchanges], recording.other) == ([2, 1], 1)


def test_a_response_that_the_browser_did_not_keep_is_not_blamed_on_the_provider(tmp_path):
    (path := tmp_path / "a.har").write_bytes(har(entry({"size": 0, "mimeType": "text/event-stream"})))

    with pytest.raises(InputError, match=r"1 exchange\(s\) that were saved without a response body"):
        plan_audit([path], Selection())


def test_a_batch_has_an_exchange_for_each_answer(tmp_path):
    recording = read(
        tmp_path,
        lines(
            {"response": {"status_code": 200, "body": json.loads(REPLY)}, "error": None},
            {"response": None, "error": {"code": "batch_expired", "message": "Too late."}},
            {"response": {"status_code": 429, "body": json.loads(ERROR)}},
            {"response": {"status_code": 200, "body": {"object": "list", "data": []}}},
            {"result": {"type": "succeeded", "message": MESSAGE}},
        ),
    )

    found = [(at, each.response.status, protocol_of_exchange(each).name) for at, each in recording.exchanges]
    assert found == [(0, 200, "chat"), (2, 429, "chat"), (4, 200, "messages")]
    assert (recording.exchanges[0][1].response.body, recording.other, recording.bodiless) == (REPLY, 1, 1)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (har(entry({"text": "?", "encoding": "base64"})), "interaction 1 has a body that is not valid base64"),
        (FILES["a browser's HAR"][:-40], "is not valid JSON"),
        (lines({"response": None}) + b'{"id": 2}\n', ":2: has a line that is no result of a batch"),
        (as_yaml({"http_interactions": [{"request": {}}]}), ":3: interaction 1 needs a `request`"),
        (har(entry({"text": b64(gzip.compress(bytes(65 * 2**20), 1)), "encoding": "base64"})), "unpacked size limit"),
    ],
    ids=["base64", "cut short", "stray line", "no request", "too large"],
)
def test_a_damaged_file_says_where_and_why(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, data)


ECHO = (
    b"".join(b"data: %s\n\n" % chunk({"content": text}) for text in (f"{COOKIE} {KEY[:9]}", KEY[9:]))
    + b'data: {"error":{"message":"Bad key %s"}}\n\n' % KEY.encode()
).decode()
SECRET_HEADERS = {"Authorization": f"Bearer {KEY}", "Cookie": f"tz=UTC; session={COOKIE}"}


@pytest.mark.parametrize(
    "data",
    [
        har(entry({"text": ECHO}, url=f"{URL}?key={KEY}", got={"Set-Cookie": f"id={COOKIE}; Secure"})),
        as_yaml(ruby({"string": ECHO}, SECRET_HEADERS)),
        as_yaml(go(ECHO, SECRET_HEADERS)),
    ],
    ids=["HAR", "Ruby VCR", "go-vcr"],
)
def test_keys_and_cookies_reach_no_output(tmp_path, capsys, data):
    (tmp_path / "recording").write_bytes(data)

    conformance_in_process("audit", tmp_path / "recording", "--adapter", "none", "--out", tmp_path / "out")

    written = [path.read_text("utf-8") for path in (tmp_path / "out").rglob("*") if path.is_file()]
    output = "".join([*written, *capsys.readouterr()])
    assert "Bad key ***" in output
    assert [secret for secret in (COOKIE, KEY[9:]) if secret in output] == []


def test_a_cookie_that_a_har_lists_apart_is_blanked(tmp_path):
    listed = entry({"text": ECHO})
    listed["request"]["cookies"] = [{"name": "session", "value": COOKIE}]

    assert COOKIE.encode() not in response(tmp_path, har(listed)).body


def test_the_real_files_of_each_recorder(shared):
    read_as = {}
    for path in (each for each in (shared / "recorder-files").iterdir() if each.suffix != ".md"):
        exchanges = [each for _, each in read_recording(path).exchanges]
        replies = [
            protocol_of_exchange(each).decode(each.response, load_provider("generic")).reply for each in exchanges
        ]
        read_as[path.stem] = [len(reply.calls) or (bool(reply.text) and "text") for reply in replies]

    assert read_as == {
        "batch-output-groq": ["text", "text", "text"],
        "curl-i-localai": ["text"],
        "go-vcr-groq-tool-stream": [1, "text"],
        "polly-openai-tool-call": [1],
        "polly-together-tool-stream": [2],
        "ruby-vcr-deepseek-stream": ["text"],
        "ruby-vcr-mistral-tool-stream": [1, "text", 1, "text"],
        "ruby-vcr-openrouter-citations": ["text"],
    }
