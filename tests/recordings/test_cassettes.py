import socket
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from conformance.core.http import Exchange, Request, Response
from conformance.providers.files import InputError
from conformance.recordings import (
    Cassette,
    NotARecording,
    RecordedTurn,
    cassettes_in,
    read_cassette,
    read_recording,
    write_cassette,
)
from tests.recordings import samples
from tests.recordings.samples import ASKED, KEY, REPLY, STREAM, URL

STARS = b"*" * len(KEY)


def recorded(*responses, request=None, model="qwen3:0.6b"):
    exchanges = [Exchange(request or Request(ASKED, URL), response) for response in responses]
    recorded_turns = tuple(
        RecordedTurn(1, bool(at), each, "no-echo" if at > 1 else None) for at, each in enumerate(exchanges)
    )
    return Cassette("ollama", model, "weather", "012345", {"date": "2026-01-02", "version": "1.10"}, recorded_turns)


WHOLE = Response((REPLY,), headers={"content-type": "application/json"})
STREAMED = Response((STREAM[:7], STREAM[7:]), headers={"content-type": "text/event-stream"}, times=(0.25, 0.5))
CASSETTE = recorded(WHOLE, STREAMED, Response((STREAM[:50],), ending="cut"), Response((), 503))


def test_a_cassette_comes_back_as_it_was_written_and_is_a_recording_too(tmp_path):
    path = write_cassette(CASSETTE, tmp_path)
    assert cassettes_in(tmp_path) == [path]
    assert read_cassette(path) == CASSETTE
    assert read_recording(path).exchanges == tuple(enumerate(take.exchange for take in CASSETTE.turns))
    assert b"\n        data: %s\n" % samples.CHUNKS[0] in path.read_bytes()
    path.write_bytes(path.read_bytes().rstrip().replace(b"\n", b"\r\n"))
    assert read_cassette(path) == CASSETTE


@given(st.lists(st.binary() | (st.text() | st.text(" \t\r\n\x85\u2028\ufeff#:a")).map(str.encode), max_size=4))
@example([b"\x1f\x8b not gzip"])
def test_any_bytes_round_trip(tmp_path, chunks):
    cassette = recorded(Response(tuple(chunks)))
    assert read_cassette(write_cassette(cassette, tmp_path)) == cassette


def test_every_model_gets_a_folder_of_its_own_inside_the_root(tmp_path):
    models = ["a:b", "a/b", "a-b", "A-b", "..", "../../x", "", "con", "a.", "模型", "x" * 300, "x" * 301]
    paths = [write_cassette(recorded(WHOLE, model=model), tmp_path) for model in models]
    assert len({str(path).lower() for path in paths}) == len(models)
    assert {path.resolve().parents[1] for path in paths} == {tmp_path.resolve() / "ollama"}
    assert sorted(read_cassette(path).model for path in cassettes_in(tmp_path)) == sorted(models)
    assert paths[2] == tmp_path / "ollama/a-b/weather.yaml"


def test_no_secret_and_no_unlisted_header_is_written(tmp_path):
    key = KEY.encode()
    url = f"https://me:hidden@llm.example/{quote(KEY, safe='')}/chat/completions?token=hidden"
    request = Request(b'{"user":"%s"}' % key, url, headers={"authorization": KEY, "x-team": "hidden"})
    headers = {"set-cookie": "hidden", "openai-organization": "hidden", "content-type": f"text/plain; {KEY}"}
    response = Response((b"Bad key " + key[:9], key[9:], key.replace(b"/", b"\\/")), 401, headers)
    cassette = replace(recorded(response, request=request), about={"url": url, "note": KEY})
    path = write_cassette(cassette, tmp_path, [KEY])
    assert "hidden" not in path.read_text()
    assert KEY[-8:] not in path.read_text()
    chunks = read_cassette(path).turns[0].exchange.response.chunks
    assert chunks == (b"Bad key " + STARS[:9], STARS[9:], STARS + b"*")


def test_a_full_disk_leaves_the_earlier_cassette(tmp_path, monkeypatch):
    path = write_cassette(CASSETTE, tmp_path)

    def fill_up(file, data):
        file.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        write_cassette(recorded(WHOLE), tmp_path)
    assert read_cassette(path) == CASSETTE
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"format: 1", b"format: 2", "is in cassette format 2"),
        (b"ending: cut", b"ending: odd", "interaction 3 has a damaged `conformance.ending`"),
        (b"[DONE]", b"[DONE!]", "interaction 2 .* record it again"),
        (b"scenario: weather", b"scenario: other", "mixes exchanges"),
    ],
)
def test_a_changed_cassette_is_refused(tmp_path, old, new, message):
    path = write_cassette(CASSETTE, tmp_path)
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        read_cassette(path)


def test_another_recorders_cassette_is_not_ours(tmp_path):
    (path := tmp_path / "theirs.yaml").write_bytes(samples.cassette(samples.interaction()))
    with pytest.raises(NotARecording, match="conformance audit"):
        read_cassette(path)


class TestPytestRecording:
    @pytest.fixture
    def base_url(self):
        """A port of our own that answers nothing, so only the cassette can."""
        with socket.socket() as reserved:
            reserved.bind(("127.0.0.1", 0))
            yield f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"

    @pytest.fixture
    def vcr_cassette_dir(self, tmp_path, base_url):
        request = Request(ASKED, f"{base_url}/chat/completions")
        return str(write_cassette(recorded(WHOLE, STREAMED, request=request), tmp_path).parent)

    @pytest.mark.langchain
    @pytest.mark.default_cassette("weather.yaml")
    @pytest.mark.vcr
    def test_it_plays_a_cassette_through_stock_chat_openai(self, base_url, vcr):
        from langchain_openai import ChatOpenAI

        model = ChatOpenAI(model="m", base_url=base_url, api_key="unused", max_retries=0)
        assert model.invoke("Hi").text == "巴黎, 18 °C"
        assert "".join(piece.text for piece in model.stream("Hi")) == "巴黎, 18 °C"
        assert vcr.all_played


def test_a_cassette_is_found_however_its_suffix_is_written(tmp_path):
    for name in ("a.YAML", "b.yml", "c.json"):
        (tmp_path / name).touch()

    assert [path.name for path in cassettes_in(tmp_path)] == ["a.YAML", "b.yml"]
