import codecs
import gzip
import json
import zlib

import brotli
import pytest
import yaml
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from conformance.protocols.registry import protocol_of_exchange
from conformance.providers.files import InputError
from conformance.recordings import NotARecording, read_recording, recordings_in
from tests.recordings.samples import (
    ASKED,
    CHUNKS,
    ERROR,
    KEY,
    REPLY,
    STREAM,
    URL,
    cassette,
    interaction,
    read,
    response,
)

HEAD = b"HTTP/2 200 \r\ncontent-type: text/event-stream\r\nSet-Cookie: id=1\r\n\r\n"
FORMS = {
    "yaml": (cassette(interaction()), REPLY),
    "json": (json.dumps({"interactions": [interaction()]}, indent=2).encode(), REPLY),
    "sse": (STREAM, STREAM),
    "curl-i": (HEAD + STREAM, STREAM),
    "body": (REPLY + b"\n", REPLY),
    "lines": (b"\n".join(CHUNKS) + b"\n", STREAM),
    "lines-and-done": (b"\n\n".join([*CHUNKS, b"[DONE]\n"]), STREAM),
    "array": (b"[\n  " + b",\n  ".join(CHUNKS) + b"\n]\n", STREAM),
}
SAVED = {
    "bom": lambda data: codecs.BOM_UTF8 + data,
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "trimmed": bytes.rstrip,
    "one-newline": lambda data: data.rstrip() + b"\n",
    "padded": lambda data: b"\n" + data + b"\n\n",
    "powershell": lambda data: data.decode().replace("\n", "\r\n").encode("utf-16"),
    "gzipped": gzip.compress,
}
PACKED = [
    ("gzip", gzip.compress),
    ("deflate", zlib.compress),
    ("deflate", lambda data: zlib.compress(data, wbits=-15)),
    ("br", brotli.compress),
    ("zstd", zstandard.compress),
    ("gzip, br", lambda data: brotli.compress(gzip.compress(data))),
]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(tmp_path, form, saved):
    data, body = FORMS[form]
    clean = response(tmp_path, data)
    assert (clean.body, clean.status, clean.framed) == (body, 200, not form.startswith(("lines", "array")))
    assert response(tmp_path, SAVED[saved](data)) == clean


@pytest.mark.parametrize(("coding", "pack"), PACKED)
def test_a_body_is_unpacked_whether_or_not_the_recorder_already_did(tmp_path, coding, pack):
    headers = {"Content-Encoding": [coding], "Content-Length": ["9"]}
    for stored in (pack(STREAM), STREAM, STREAM.decode()):
        got = response(tmp_path, cassette(interaction(stored, headers)))
        assert (got.body, got.headers) == (STREAM, {})
    assert response(tmp_path, b"HTTP/2 200\ncontent-encoding: %s\n\n" % coding.encode() + pack(STREAM)).body == STREAM
    with pytest.raises(InputError, match=r":2: interaction 1 has damaged \w+ data"):
        read(tmp_path, cassette(interaction(pack(STREAM)[:-9], headers)))


@pytest.mark.parametrize(
    "stored",
    [
        {"content": REPLY.decode(), "status_code": 200, "headers": {}, "http_version": "HTTP/1.1"},
        {"parsed_body": json.loads(REPLY), "status": {"code": 200}, "headers": {"content-encoding": ["br"]}},
    ],
)
def test_other_layouts_of_a_response(tmp_path, stored):
    assert response(tmp_path, cassette(interaction(response=stored))).body == REPLY


def test_a_langchain_tests_cassette_with_blanked_urls_and_headers(tmp_path):
    headers = {"Content-Encoding": "**REDACTED**", "Content-Type": "**REDACTED**"}
    both = [interaction(body, headers, "**REDACTED**") for body in ('{"object":"list"}', gzip.compress(REPLY))]
    document = {"requests": [each["request"] for each in both], "responses": [each["response"] for each in both]}
    recording = read(tmp_path, gzip.compress(yaml.safe_dump(document).encode()))
    [(index, exchange)] = recording.exchanges
    assert (index, recording.other, exchange.response.body, exchange.response.headers) == (1, 1, REPLY, {})
    assert protocol_of_exchange(exchange).name == "chat"


def test_other_traffic_is_counted_and_keeps_its_place(tmp_path):
    others = [interaction(url="https://llm.example/v1/embeddings"), interaction("", status=307)]
    recording = read(tmp_path, cassette(*others, interaction()))
    [(index, exchange)] = recording.exchanges
    assert (index, recording.other, exchange.request.url, exchange.request.body) == (2, 2, URL, ASKED)


def test_a_request_whose_body_was_filtered_out_is_no_request(tmp_path):
    filtered = interaction(STREAM)
    filtered["request"]["body"] = None
    assert read(tmp_path, cassette(filtered)).exchanges[0][1].request is None


def test_no_credential_is_kept(tmp_path):
    sent = {"Authorization": [f"Bearer {KEY}"], "X-Api-Key": ["hidden"], "Cookie": ["hidden"], "Accept": ["*/*"]}
    url = "https://me:hidden@llm.example/v1/chat/completions?key=hidden&api-version=1&access_token=hidden"
    echo = gzip.compress(f"Wrong key: {KEY}".encode())
    [(_, exchange)] = read(tmp_path, cassette(interaction(echo, {"Set-Cookie": ["hidden"]}, url, sent))).exchanges
    assert (exchange.request.url, exchange.request.headers) == (f"{URL}?api-version=1", {"accept": "*/*"})
    assert (exchange.response.body, exchange.response.headers) == (b"Wrong key: " + b"*" * len(KEY), {})


def test_the_last_block_of_curls_headers_gives_the_status(tmp_path):
    before = b"HTTP/1.1 200 Connection established\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n"
    got = response(tmp_path, before + b"HTTP/2 429\r\nRetry-After: 3\r\n\r\n<html>Slow down</html>")
    assert (got.status, got.headers, got.body) == (429, {"retry-after": "3"}, b"<html>Slow down</html>")
    assert response(tmp_path, b"HTTP/2 200\r\n\r\n" + ERROR).status == 200


@pytest.mark.parametrize(
    "body", [ERROR, b"[%s]" % ERROR, b'{"detail":"Not Found"}', b'{"object":"error","message":"No.","code":404}']
)
def test_an_error_body_with_no_status_is_no_success(tmp_path, body):
    got = response(tmp_path, body)
    assert (got.status, got.headers, got.body) == (400, {}, body)


@pytest.mark.parametrize("form", ["sse", "body", "lines", "array"])
def test_bytes_that_are_not_utf8_are_kept_for_the_rules(tmp_path, form):
    data, body = (each.replace("°".encode(), b"\xb0") for each in FORMS[form])
    assert response(tmp_path, data).body == body


def test_a_stream_that_stops_inside_a_frame_stays_cut(tmp_path):
    assert response(tmp_path, STREAM[:-40]).body == STREAM[:-40]


def test_whole_replies_one_a_line_are_not_taken_for_a_stream(tmp_path):
    exchanges = read(tmp_path, b"\n".join([REPLY, ERROR])).exchanges
    assert [(each.response.status, each.response.body) for _, each in exchanges] == [(200, REPLY), (400, ERROR)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"MIT License\n", "is not a recording"),
        (b"[section]\nname = 1\n", "is not a recording"),
        (b'{"name": "my-app"}', "is not a recording"),
        (b"title: A scenario\nturns: []\n", "is not a recording"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is not a recording"),
        (b'{"model":"m","done":true}', "Ollama's own API"),
        (b'{"custom_id":"a","method":"POST","url":"/v1/chat/completions","body":{}}', "is the input of a batch"),
        (b'{"object":"text_completion","choices":[{"text":"Hi"}]}', "legacy Completions API"),
        (b'data: {"price": 3}\n\n', "no `data:` line holds a chunk"),
    ],
)
def test_what_is_plainly_something_else_says_so(tmp_path, data, message):
    with pytest.raises(NotARecording, match=message):
        read(tmp_path, data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n", ": is empty"),
        (REPLY[:-9], ":1: is not valid JSON"),
        (b"\n".join([CHUNKS[0], CHUNKS[1][:-1] + b"]", CHUNKS[2]]), ":2: is not valid JSON"),
        (b"interactions:\n- request: [\n", ":3: is not valid YAML"),
        (b"interactions:\n- request: {}\n", ":2: interaction 1 needs a `request`"),
        (cassette(interaction(status=None)), ":2: interaction 1 has no HTTP status"),
        (gzip.compress(STREAM)[:-9], ": has damaged gzip data"),
        ((HEAD + STREAM) * 2, ":13: holds a second response"),
        (STREAM.decode().encode("utf-16-le"), "UTF-16 with no byte-order mark"),
        (REPLY.decode().encode("utf-16-le"), "UTF-16 with no byte-order mark"),
    ],
)
def test_a_damaged_recording_gets_its_line_and_cause(tmp_path, data, message):
    with pytest.raises(InputError, match=message) as raised:
        read(tmp_path, data)
    assert not isinstance(raised.value, NotARecording)
    assert raised.value.file == tmp_path / "my recording"


def test_a_python_tag_never_runs(tmp_path):
    with pytest.raises(InputError, match=r":2: .*would run Python code"):
        read(tmp_path, f"interactions:\n- !!python/object/apply:os.mkdir [{tmp_path}/ran]\n".encode())
    assert not (tmp_path / "ran").exists()


def test_a_folder_is_searched_but_for_code_prose_and_hidden_files(tmp_path):
    for name in ("b.sse", "a b/c/stream", "README.md", "test_app.py", ".git/config", ".keep"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert recordings_in(tmp_path) == [tmp_path / "a b/c/stream", tmp_path / "b.sse"]
    with pytest.raises(InputError, match="cannot be read"):
        read_recording(tmp_path / "absent")


PIECES = [b"\n", b"\r", b"[", b"{", b"}", b'"', b": ", b"- ", b"&a ", b"*a ", b"!!binary ", b"!!set ", b"\xff", b"null"]
EDITS = st.lists(st.tuples(st.integers(0, 700), st.integers(0, 40), st.sampled_from(PIECES) | st.binary()), max_size=4)
KEYS = st.sampled_from(["string", "state", "args", "code", "format", "choices", "content-encoding"])
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text() | st.binary() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | st.integers(), inner, max_size=3),
    max_leaves=6,
)


def reads_or_refuses(folder, data):
    try:
        recording = read(folder, data)
    except InputError as error:
        assert error.file == folder / "my recording"
        str(error).encode()
    else:
        assert all(isinstance(each.response.body, bytes) and each.response.status for _, each in recording.exchanges)


@given(st.sampled_from([b"", *(data for data, _ in FORMS.values())]), EDITS)
def test_any_bytes_are_read_or_refused(tmp_path, data, edits):
    for at, removed, inserted in edits:
        data = data[:at] + inserted + data[at + removed :]
    reads_or_refuses(tmp_path, data)


@given(
    st.sampled_from(["request", "response"]),
    st.sampled_from(["uri", "method", "headers", "body", "parsed_body", "content", "status", "conformance"]),
    VALUES,
)
def test_any_value_in_a_cassette_is_read_or_refused(tmp_path, side, key, value):
    changed = interaction()
    changed[side][key] = value
    reads_or_refuses(tmp_path, yaml.safe_dump({"interactions": [changed]}, sort_keys=False).encode())


def test_a_message_beside_a_delta_is_a_whole_reply_only_while_the_delta_is_empty(tmp_path):
    def both(delta, message, finish):
        choice = {"index": 0, "delta": {"content": delta}, "message": {"content": message}, "finish_reason": finish}
        return json.dumps({"object": "chat.completion", "choices": [choice]}).encode()

    whole = both("", "Hi there", "stop")
    assert response(tmp_path, whole).body == whole
    assert response(tmp_path, both("Hi there", "Hi there", None) + b"\n" + whole).body.count(b"data: ") == 3
