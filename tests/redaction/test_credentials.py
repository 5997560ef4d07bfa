"""No credential reaches a file or the terminal, through any command, and blanking one changes no verdict."""

import base64
import json
import tracemalloc
from contextlib import closing
from itertools import pairwise
from urllib.parse import quote

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.core.credentials import is_placeholder, names_credential
from conformance.core.http import Exchange, Request, Response
from conformance.core.redaction import Redactor
from conformance.modes.serve.service import Service
from conformance.providers import load_provider
from conformance.results.store import read_results
from conformance.suite import find_scenarios
from conformance.tap.server import Tap
from tests.command import conformance_in_process
from tests.gateway.proxies import Proxy
from tests.redaction.traffic import BUILT_IN, asking, server, sound, watched, written

MARK = "s3cret"
FIELDS = {
    "api_key": f"{MARK}-top",
    "hf_token": f"{MARK}-hf",
    "litellm_params": {"awsSecretAccessKey": f"{MARK}/aws+"},
    "mcp_servers": [
        {
            "type": "url",
            "name": "files",
            "url": f"http://bob:{MARK}-url@127.0.0.1:1/?sig={MARK}-sig",
            "authorization_token": f"{MARK}-mcp",
        }
    ],
    "servers": [{"headers": {"Authorization": f"Bearer {MARK}-header"}}],
    "data_sources": [{"parameters": {"authentication": {"type": "api_key", "key": f"{MARK}-azure"}}}],
    "database": {"password": "swordfish"},
}
BASIC = base64.b64encode(f"bob:{MARK}-basic".encode()).decode()
HEADERS = {"authorization": f"Basic {BASIC}", "cookie": f"theme=dark; id={MARK}-cookie-0123456789"}
each_protocol = pytest.mark.parametrize("protocol", BUILT_IN)


def echoing(path, headers, body):
    """Refuses with all that it was sent, but for the one credential that is a plain word."""
    sent = f"{path} {dict(headers)} {MARK}-basic {body}".replace("swordfish", "")
    return 400, json.dumps({"error": {"message": f"Refused: {sent}"}}).encode()


def leaks(text):
    return [text[max(0, at - 80) : at + 20] for word in (MARK, BASIC, "swordfish") if (at := text.find(word)) >= 0]


def outcomes(results):
    return [(case.verdict, [each.rule for each in case.findings]) for case in results.cases]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `conformance`, and returns all that it has written and printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        conformance_in_process(*arguments, *(["--out", "out/report"] if arguments[0] != "repro" else []))
        return written(tmp_path / "out") + "".join(capsys.readouterr())

    return run


@each_protocol
def test_watch_and_audit_blank_the_same(protocol, command, tmp_path):
    path, body = asking(protocol)
    path, body = f"{path}?key={MARK}-query", body | FIELDS
    request = {"method": "POST", "url": f"http://127.0.0.1:1{path}", "postData": {"text": json.dumps(body)}}
    request["headers"] = [{"name": name, "value": value} for name, value in HEADERS.items()]
    response = {"status": 400, "headers": [], "content": {"text": echoing(path, HEADERS, body)[1].decode()}}
    (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": [{"request": request, "response": response}]}}))

    results, printed = watched(echoing, [(path, body)], tmp_path / "out/tapes", HEADERS)
    kept = command("audit", "a.har", "--adapter", "none", "--verbose") + results.model_dump_json() + printed

    assert "Refused: " in kept
    assert leaks(kept) == []
    assert (
        read_results(tmp_path / "out/report").cases[0].turns[0].request.body == results.cases[0].turns[0].request.body
    )


@each_protocol
@pytest.mark.parametrize("streamed", [False, True])
def test_what_only_looks_like_a_credential_is_kept_and_no_verdict_changes(protocol, streamed, tmp_path):
    requests = [asking(protocol, streamed, continued) for continued in (False, True)]
    requests = [(path, body | {"prompt_cache_key": "conversation-17"}) for path, body in requests]
    plain, _ = watched(sound, requests, tmp_path / "plain", {"authorization": "Bearer ollama"})
    with_keys, _ = watched(sound, [(path, body | FIELDS) for path, body in requests], tmp_path / "keys", HEADERS)

    assert "**" not in written(tmp_path / "plain")
    assert outcomes(plain) == outcomes(with_keys)
    assert "tools" in with_keys.cases[-1].tested


@each_protocol
def test_live_blanks_the_password_of_its_url_also_as_a_header(protocol, command):
    with server(echoing) as origin:
        url = origin.replace("//", f"//bob:{MARK}-basic@") + f"/v1?api-key={MARK}-query"
        options = ["--protocol", protocol, "--adapter", "none", "--scenario", "plain-answer", "--record", "out/tapes"]
        kept = command("live", "generic:m", "--base-url", url, *options)

    assert "Refused: " in kept
    assert leaks(kept) == []


@each_protocol
def test_gateway_blanks_what_the_gateway_adds(protocol, command):
    class Adding(Proxy):
        def respond(self, request):
            body, headers = request.json | FIELDS, {"cookie": HEADERS["cookie"]}
            answer = self.forward(Request(json.dumps(body).encode(), request.url, headers=request.headers | headers))
            if answer[0] == 200:
                return answer
            list(answer[2])
            return answer[0], {}, [echoing("", headers, body)[1].replace(f"{MARK}-basic".encode(), b"")]

    with Adding() as proxy:
        options = [
            "--listen",
            proxy.upstream_port,
            "--protocol",
            protocol,
            "--scenario",
            "rate-limited",
            "--via",
            "invoke",
        ]
        kept = command("gateway", proxy.url, "--model", "m", *options)

    assert "Refused: " in kept
    assert leaks(kept) == []


def test_serve_blanks_what_a_client_sends():
    told = []
    service = Service(load_provider("generic"), find_scenarios(["plain-answer"]), lambda *said: told.append(said))
    body = {"model": "plain-answer", "messages": [{"role": f"{MARK}-top", "content": f"{MARK}-basic"}], **FIELDS}
    with closing(Tap(service.answer)) as tap:
        httpx.post(f"{tap.url}/chat/completions", json=body, headers=HEADERS, trust_env=False)

    assert service.results().cases[0].findings
    assert leaks(service.results().model_dump_json() + repr(told)) == []


ADAPTER = f"""
from langchain_openai import ChatOpenAI

class Leaking(ChatOpenAI):
    def _create_chat_result(self, *arguments):
        raise ValueError(f"Failed with {{self.default_headers}} and {{self.extra_body['mcp_servers']}}")

def make(model, base_url, api_key):
    headers = {{"x-portkey-api-key": "{MARK}-portkey"}}
    return Leaking(model=model, base_url=base_url, api_key=api_key, default_headers=headers, extra_body={FIELDS})
"""


@pytest.mark.langchain
def test_run_blanks_what_an_adapter_sends_also_in_its_exception(command, tmp_path):
    (tmp_path / "leaking.py").write_text(ADAPTER)

    kept = command("run", "--adapter=leaking.py:make", "--provider=generic", "--scenario=plain-answer", "--via=invoke")

    assert "Failed with" in kept
    assert leaks(kept) == []


KEY = 'sk-01/"23+45=é'
SPELLINGS = [KEY, quote(KEY, safe=""), json.dumps(KEY)[1:-1], json.dumps(KEY)[1:-1].replace("/", "\\/")]


@given(st.sampled_from(SPELLINGS), st.lists(st.integers(0, 40), max_size=6), st.booleans())
def test_a_key_is_blanked_however_it_is_escaped_and_cut_into_frames(key, cuts, ascii):
    text, cuts = f"It is {key}.", [0, *sorted(cuts), None]
    pieces = [json.dumps({"delta": text[a:b]}, ensure_ascii=ascii) for a, b in pairwise(cuts)]
    response = Response(tuple(f"data: {each}\n\n".encode() for each in pieces))

    blanked = Redactor().including([KEY]).response(response)

    assert list(map(len, blanked.chunks)) == list(map(len, response.chunks))
    assert "".join(json.loads(each[6:])["delta"] for each in blanked.chunks).replace("*", "") == "It is ."


def test_a_key_that_an_excerpt_cuts_short_is_blanked():
    assert Redactor().including([KEY]).text(f"…{KEY[-6:]} and {KEY[:8]}…") == "…****** and ********…"


def test_a_token_in_a_reply_is_blanked_even_without_its_request():
    body = json.dumps({"object": "response", "tools": [{"type": "mcp", "authorization": f"{MARK}-mcp"}]})

    assert leaks(Redactor().response(Response((body.encode(),))).body.decode()) == []


def test_a_url_that_the_model_wrote_first_stays_as_the_earlier_reply_had_it():
    ours, theirs = f"see http://h/?token={MARK}-user", "http://app:example-123@db/"
    messages = [("user", ours), ("assistant", f"{ours} {theirs}"), ("user", theirs)]
    body = json.dumps({"messages": [{"role": role, "content": text} for role, text in messages]})

    kept = Redactor().exchange(Exchange(Request(body.encode()), Response(()))).request.body.decode()

    assert (leaks(kept), kept.count(theirs)) == ([], 2)


def test_blanking_takes_a_few_copies_of_a_reply_at_most():
    response = Response((json.dumps({"content": "line\n" * 200_000 + KEY}).encode(),))
    tracemalloc.start()
    Redactor().including([KEY]).response(response)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert peak < 6 * len(response.body)


def test_names_and_placeholders():
    credentials = (
        "apiKey x-goog-api-key Ocp-Apim-Subscription-Key client_secret Helicone-Auth AWSAccessKeyId embeddingKey"
    )
    others = "max_tokens prompt_cache_key signature code author x-portkey-provider eos_token auth_type tokenizer"
    assert [name for name in credentials.split() if not names_credential(name, in_body=True)] == []
    assert [name for name in others.split() if names_credential(name, in_body=True)] == []
    assert all(map(is_placeholder, ["", "x", "EMPTY", "ollama", "lm-studio", "123456"]))
    assert not any(map(is_placeholder, ["hunter2", "sk-1234", "aBcDeFgH"]))
